"""Small ipywidgets with a `value`, drawn as the lessons are. They need no `Page` or storage."""
