// OCCT takes its objects from calloc, for which glibc passes over the thread's cache and locks an
// arena. Where the loader lets this library's definition win, they come from malloc instead.
#include <Standard.hxx>
#include <Standard_OutOfMemory.hxx>
#include <cstdlib>
#include <cstring>

namespace {

// In bytes: the largest block that a thread's cache holds.
constexpr size_t kLargestCached = 1024;

// The compiler would make calloc again of a malloc that it sees cleared.
void* (*volatile uncleared)(size_t) = std::malloc;

}  // namespace

__attribute__((visibility("default"))) void* Standard::Allocate(const size_t size) {
  void* block = size > kLargestCached ? std::calloc(size, 1) : uncleared(size);
  if (block == nullptr) throw Standard_OutOfMemory("no memory is left");
  return size > kLargestCached ? block : std::memset(block, 0, size);
}
