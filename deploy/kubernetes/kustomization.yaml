# Set the image and the three addresses, and make the secret: see docs/cluster.md.
resources: [gateway, scene, action, reconstruct, worker, worker-scaling.yaml]
images:
  - {name: scenelog, newName: registry.example.com/scenelog, newTag: 0.1.0}
configMapGenerator:
  - name: scenelog
    literals:
      - SCENELOG_KAFKA=kafka:9092
      - SCENELOG_BLOBS=s3://scenelog
      - SCENELOG_PUBLIC_URL=https://scenelog.example.com
