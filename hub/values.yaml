# For the Zero to JupyterHub chart. Add your own authenticator and HTTPS.
singleuser:
  image:
    name: YOUR-REGISTRY/five-hundred
    tag: "1"
  cmd: [five-hundred, serve, --hub, --max-learners, "4"]
  # Progress lives in the browser, so a pod stores nothing.
  storage:
    type: none
  memory:
    guarantee: 256M
    limit: 512M
  cpu:
    guarantee: 0.05
    limit: 1
cull:
  enabled: true
  timeout: 7200
