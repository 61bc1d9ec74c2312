// Keeps the addresses of deleted objects from being reused within a case. The
// oracles tell a dead block or value by its address, and reuse would fool them.
//
// It also makes a case repeatable. Some passes walk sets in the order of their
// hashed addresses, so every case starts on zeros at a multiple of 4 GiB.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <sys/mman.h>

// Whatever is not in the arena comes from mimalloc, which Cargo links.
extern "C" {
void *mi_malloc_aligned(size_t Size, size_t Alignment);
void mi_free(void *Object);
// Under AddressSanitizer LLVM poisons its slabs, which only the sanitizer's own
// allocator undoes.
[[gnu::weak]] void __asan_init();
}

namespace {
constexpr size_t RegionBytes = size_t(4) << 30; // Reserved, not resident.
constexpr size_t Regions = 1024;
constexpr size_t LargestObject = 4096; // Above this lie only buffers.
constexpr size_t Margin = 4096;        // A stray read before the first object.

char *Begin, *End, *Region, *Next;
size_t Live;
bool Open;

void *allocate(size_t Size, size_t Alignment) {
  void *Buffer = nullptr;
  if (!__asan_init)
    Buffer = mi_malloc_aligned(Size, Alignment);
  else if (posix_memalign(&Buffer, std::max(Alignment, sizeof Buffer), Size))
    abort();
  if (!Buffer)
    abort();
  return Buffer;
}

void release(void *Buffer) { __asan_init ? free(Buffer) : mi_free(Buffer); }

void useRegion(char *Start) {
  if (mprotect(Start, RegionBytes, PROT_READ | PROT_WRITE))
    abort();
  Next = Region = Start;
}
} // namespace

// Only a single-threaded worker opens the arena.
extern "C" void sf_arena_open() {
  if (!Begin) {
    void *Preferred = reinterpret_cast<void *>(uintptr_t(0x2000) << 32);
    void *Memory = mmap(Preferred, (Regions + 1) * RegionBytes, PROT_NONE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (Memory == MAP_FAILED)
      abort();
    Begin = static_cast<char *>(Memory) + -uintptr_t(Memory) % RegionBytes;
    End = Begin + Regions * RegionBytes;
    useRegion(Begin);
  }
  memset(Region, 0, Next - Region);
  Next = Region + Margin;
  Live = 0;
  Open = true;
}

// An object that outlives its case, such as a table built on first use, keeps
// its region. Says whether there was none.
extern "C" bool sf_arena_close() {
  Open = false;
  if (Live)
    useRegion(Region + RegionBytes);
  return !Live;
}

extern "C" bool sf_arena_is_worn() {
  return Region - Begin > (End - Begin) / 2;
}

void *operator new(size_t Size) {
  if (Open && Size <= LargestObject &&
      Next + 2 * LargestObject < Region + RegionBytes) {
    char *Object = Next;
    Next += Size ? (Size + 15) & ~size_t(15) : 16;
    ++Live;
    return Object;
  }
  return allocate(Size, alignof(std::max_align_t));
}

void operator delete(void *Object) noexcept {
  char *Address = static_cast<char *>(Object);
  if (Address < Begin || Address >= End)
    release(Object);
  else if (Address >= Region)
    --Live;
}

void operator delete(void *Object, size_t) noexcept { operator delete(Object); }

// LLVM's maps and slabs come this way.
void *operator new(size_t Size, std::align_val_t Alignment) {
  return allocate(Size, size_t(Alignment));
}

void *operator new(size_t Size, std::align_val_t Alignment,
                   const std::nothrow_t &) noexcept {
  return operator new(Size, Alignment);
}

void operator delete(void *Buffer, std::align_val_t) noexcept {
  release(Buffer);
}

void operator delete(void *Buffer, size_t, std::align_val_t) noexcept {
  release(Buffer);
}
