"""Before the story and after it: the title screen and the ending."""
