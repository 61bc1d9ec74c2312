// What the objects of an instrumented build need from the program that they
// join.
#include <cstddef>
#include <cstdint>

namespace {
uint8_t *First, *Last;
} // namespace

extern "C" {

// libFuzzer's own counters use the 8-bit kind, so the flag kind keeps these
// apart from them. Every object reports the same, whole section.
void __sanitizer_cov_bool_flag_init(uint8_t *Start, uint8_t *Stop) {
  First = Start;
  Last = Stop;
}

// The fuzz targets link this in place of libFuzzer's coverage hooks.
void sf_ignore_coverage() {}

uint8_t *sf_edge_counters(size_t *Count) {
  *Count = Last - First;
  return First;
}
}
