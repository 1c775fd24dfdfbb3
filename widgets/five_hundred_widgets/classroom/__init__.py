"""The teacher's page, and the file in which a server keeps a class.

A learner's kernel writes to that file and the teacher's reads it, so there is no route to guard.
That is safe because visitors cannot run code of their own in a kernel.
The static site has the teacher's page and `learner_page`, but no class file.
"""

# `serve --class` sets this variable to the file's path.
CLASS_SETTING = "FIVE_HUNDRED_CLASS"
