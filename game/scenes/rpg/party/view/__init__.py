"""Pages and widgets shared by the party screen, shops and the end of a fight."""
