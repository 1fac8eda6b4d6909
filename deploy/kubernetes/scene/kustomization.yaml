resources: [../role]
nameSuffix: -scene
labels:
  - pairs: {app.kubernetes.io/name: scenelog, app.kubernetes.io/component: scene}
    includeSelectors: true
