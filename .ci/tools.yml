channels: [conda-forge]
dependencies: [ruff, seaweedfs, docker-compose, kubernetes-client]
