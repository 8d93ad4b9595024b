"""Pictures that stand for the whole game: the logo, the app icons and the title scene's ferry."""
