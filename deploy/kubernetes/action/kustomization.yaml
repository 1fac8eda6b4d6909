resources: [../role]
nameSuffix: -action
labels:
  - pairs: {app.kubernetes.io/name: scenelog, app.kubernetes.io/component: action}
    includeSelectors: true
