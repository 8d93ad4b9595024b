"""What the scenes share on screen: gestures, widgets, text, maps and light."""
