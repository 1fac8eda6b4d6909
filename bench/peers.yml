channels: [conda-forge]
dependencies: [cadquery, trimesh, cgal-cpp]
