// CGAL's Efficient RANSAC on points and normals, six doubles each, from standard input.
// Prints the search's milliseconds, then a line for each shape: type, origin, axis and two sizes.
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Shape_detection/Efficient_RANSAC.h>
#include <CGAL/property_map.h>

#include <chrono>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

namespace detection = CGAL::Shape_detection;
using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Sample = std::pair<Kernel::Point_3, Kernel::Vector_3>;
using Traits = detection::Efficient_RANSAC_traits<Kernel, std::vector<Sample>,
                                                  CGAL::First_of_pair_property_map<Sample>,
                                                  CGAL::Second_of_pair_property_map<Sample>>;
using Ransac = detection::Efficient_RANSAC<Traits>;
using Plane = detection::Plane<Traits>;
using Cylinder = detection::Cylinder<Traits>;
using Cone = detection::Cone<Traits>;
using Sphere = detection::Sphere<Traits>;
using Torus = detection::Torus<Traits>;

static void print(const char* type, Kernel::Point_3 origin, Kernel::Vector_3 axis, double size,
                  double minor = 0) {
  std::cout << type << ' ' << origin << ' ' << axis << ' ' << size << ' ' << minor << '\n';
}

static void print(const Ransac::Shape* shape) {
  if (auto plane = dynamic_cast<const Plane*>(shape)) {
    print("plane", plane->projection(CGAL::ORIGIN), plane->plane_normal(), 0);
  } else if (auto cylinder = dynamic_cast<const Cylinder*>(shape)) {
    print("cylinder", cylinder->axis().point(), cylinder->axis().to_vector(), cylinder->radius());
  } else if (auto cone = dynamic_cast<const Cone*>(shape)) {
    print("cone", cone->apex(), cone->axis(), cone->angle());
  } else if (auto sphere = dynamic_cast<const Sphere*>(shape)) {
    print("sphere", sphere->center(), {0, 0, 1}, sphere->radius());
  } else if (auto torus = dynamic_cast<const Torus*>(shape)) {
    print("torus", torus->center(), torus->axis(), torus->major_radius(), torus->minor_radius());
  }
}

// The arguments are the tolerance, the widest gap within a face, and a face's fewest points.
int main(int, char** arguments) {
  std::vector<Sample> samples;
  for (double at[6]; std::fread(at, sizeof at, 1, stdin) == 1;) {
    samples.push_back({{at[0], at[1], at[2]}, {at[3], at[4], at[5]}});
  }
  Ransac::Parameters parameters;
  parameters.epsilon = std::stod(arguments[1]);
  parameters.cluster_epsilon = std::stod(arguments[2]);
  parameters.min_points = std::stoul(arguments[3]);

  auto began = std::chrono::steady_clock::now();
  Ransac ransac;
  ransac.set_input(samples);
  ransac.add_shape_factory<Plane>();
  ransac.add_shape_factory<Cylinder>();
  ransac.add_shape_factory<Cone>();
  ransac.add_shape_factory<Sphere>();
  ransac.add_shape_factory<Torus>();
  ransac.detect(parameters);
  std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;

  std::cout.precision(12);
  std::cout << took.count() << '\n';
  for (const auto& shape : ransac.shapes()) {
    print(shape.get());
  }
}
