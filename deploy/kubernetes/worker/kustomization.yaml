resources: [../role]
nameSuffix: -worker
labels:
  - pairs: {app.kubernetes.io/name: scenelog, app.kubernetes.io/component: worker}
    includeSelectors: true
patches:
  - target: {kind: Deployment}
    patch: |
      - {op: remove, path: /spec/replicas}
      # Each job may take 4 GB. Past the limit, the whole pod would die for one job's sake.
      - {op: add, path: /spec/template/spec/containers/0/env/-, value: {name: SCENELOG_JOBS, value: "4"}}
      - op: replace
        path: /spec/template/spec/containers/0/resources
        value: {requests: {cpu: "2", memory: 4Gi}, limits: {cpu: "2", memory: 18Gi}}
