// Keeps the addresses of deleted objects from being reused within a case. The
// oracles tell a dead block or value by its address, and reuse would fool them.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <sys/mman.h>

namespace {
constexpr size_t ArenaBytes = size_t(8) << 30; // Reserved, not resident.
constexpr size_t LargestObject = 4096;         // Above this lie only buffers.
constexpr size_t Page = 4096;

char *Begin, *End, *CaseBegin, *Next;
size_t Live;
bool Open;
} // namespace

// Only a single-threaded worker opens the arena.
extern "C" void sf_arena_open() {
  if (!Begin) {
    void *Memory = mmap(nullptr, ArenaBytes, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (Memory == MAP_FAILED)
      abort();
    Begin = CaseBegin = static_cast<char *>(Memory);
    End = Begin + ArenaBytes;
  }
  Next = CaseBegin;
  Live = 0;
  Open = true;
}

// An object that outlives its case, such as a lazily built table, pins all
// that the case allocated.
extern "C" void sf_arena_close() {
  Open = false;
  if (Live)
    CaseBegin += (Next - CaseBegin + Page - 1) / Page * Page;
}

void *operator new(size_t Size) {
  if (Open && Size <= LargestObject && Next + 2 * LargestObject < End) {
    char *Object = Next;
    Next += Size ? (Size + 15) & ~size_t(15) : 16;
    ++Live;
    return Object;
  }
  if (void *Object = malloc(Size ? Size : 1))
    return Object;
  abort();
}

void operator delete(void *Object) noexcept {
  char *Address = static_cast<char *>(Object);
  if (Address < Begin || Address >= End)
    free(Object);
  else if (Address >= CaseBegin)
    --Live;
}

void operator delete(void *Object, size_t) noexcept { operator delete(Object); }

// LLVM's maps and slabs come this way. The C library's aligned allocation has
// no fast path, and they seldom need more alignment than malloc gives.
void *operator new(size_t Size, std::align_val_t Alignment) {
  size_t Bytes = size_t(Alignment);
  void *Buffer = Bytes <= alignof(std::max_align_t)
                     ? malloc(Size ? Size : 1)
                     : aligned_alloc(Bytes, (Size + Bytes) / Bytes * Bytes);
  if (!Buffer)
    abort();
  return Buffer;
}

void operator delete(void *Buffer, std::align_val_t) noexcept { free(Buffer); }

void operator delete(void *Buffer, size_t, std::align_val_t) noexcept {
  free(Buffer);
}
