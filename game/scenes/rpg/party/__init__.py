"""The party: levels, bag, equipment, the party screen and shops."""
