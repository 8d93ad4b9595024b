"""One game's files as a whole: its pack, and the library that loads each thing once."""
