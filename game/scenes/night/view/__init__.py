"""The front page's backdrop, and the card that ends a run."""
