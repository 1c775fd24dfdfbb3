# For the Zero to JupyterHub chart. Add HTTPS.
hub:
  config:
    # The chart's own authenticator lets anybody in. With this one nobody gets in until you give a
    # password and the users' names. For separate passwords, put your own authenticator in its place.
    JupyterHub:
      authenticator_class: shared-password
    SharedPasswordAuthenticator:
      user_password: ""
      allow_all: false
      allowed_users: []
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
