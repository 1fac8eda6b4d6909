resources: [../role]
nameSuffix: -worker
labels:
  - pairs: {app.kubernetes.io/name: scenelog, app.kubernetes.io/component: worker}
    includeSelectors: true
patches:
  - target: {kind: Deployment}
    patch: |
      - {op: remove, path: /spec/replicas}
      - op: replace
        path: /spec/template/spec/containers/0/resources
        value: {requests: {cpu: "2", memory: 4Gi}, limits: {cpu: "2", memory: 10Gi}}
