"""A JupyterHub that lands each user on the course: jupyterhub -f hub/jupyterhub_config.py

Users log in with their accounts on this machine. docs/hosting.md has the rest.
"""

c = get_config()  # noqa: F821

c.Spawner.cmd = ["five-hundred", "serve", "--hub", "--max-learners", "4"]
c.Authenticator.allow_all = True
