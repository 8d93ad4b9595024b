"""The RPG: walking, talking and following the story. Battles and menus are modes of its one scene."""
