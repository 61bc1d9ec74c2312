// What the shim's files share. The shim copies and Rust judges: nothing here
// decides what is a finding. It is built with -fno-access-control, because the
// caches are private and nearly every public query would change them.
#pragma once

// Text has constructors, but Rust lays it out and passes it just as C++ does.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wreturn-type-c-linkage"
#endif

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Config/llvm-config.h"
#include <cstdint>
#include <type_traits>
#include <vector>

namespace llvm {
class AAResults;
class AssumptionCache;
class DominatorTree;
class Function;
class LoopAccessInfoManager;
class LoopInfo;
class MemorySSA;
class PassBuilder;
class PostDominatorTree;
class ScalarEvolution;
class TargetLibraryInfo;
} // namespace llvm

namespace stalefuzz {

// Borrowed text. Mirrors `ffi::Text`.
struct Text {
  const char *Data;
  size_t Size;
  Text(llvm::StringRef S) : Data(S.data()), Size(S.size()) {}
  llvm::StringRef str() const { return {Data, Size}; }
};

// The analyses of one function, null where there is none. Mirrors `ffi::View`.
struct View {
  llvm::Function *F;
  llvm::DominatorTree *DT;
  llvm::PostDominatorTree *PDT;
  llvm::LoopInfo *LI;
  llvm::ScalarEvolution *SE;
  llvm::MemorySSA *MSSA;
  llvm::AssumptionCache *AC;
  llvm::LoopAccessInfoManager *LAIs;
  llvm::AAResults *AA;
  llvm::TargetLibraryInfo *TLI;
};

// A copy on its way to Rust, valid until the next copy starts.
struct Words {
  const uint64_t *Data;
  size_t Size;
};

// Writes one copy. Pointers are written as numbers, never followed.
class Writer {
  static inline std::vector<uint64_t> Buffer = std::vector<uint64_t>(1024);
  uint64_t *Next = Buffer.data(), *End = Next + Buffer.size();

  size_t size() const { return Next - Buffer.data(); }
  [[gnu::noinline]] void grow() {
    size_t Size = size();
    Buffer.resize(2 * Buffer.size());
    Next = Buffer.data() + Size;
    End = Buffer.data() + Buffer.size();
  }

public:
  template <typename... T> [[gnu::always_inline]] void put(T... Items) {
    if (size_t(End - Next) < sizeof...(Items))
      grow();
    ((*Next++ = (uint64_t)Items), ...);
  }
  void wide(const llvm::APInt &N) {
    put(N.getNumWords());
    for (unsigned I = 0; I < N.getNumWords(); ++I)
      put(N.getRawData()[I]);
  }
  // A length, then one record for each item. A callback that returns a bool
  // returns false where it wrote no record.
  template <typename Range, typename Each> void list(Range &&Items, Each Put) {
    size_t LengthAt = size(), Length = 0;
    put(0);
    for (auto &&Item : Items) {
      bool Wrote = true;
      if constexpr (std::is_void_v<decltype(Put(Item))>)
        Put(Item);
      else
        Wrote = Put(Item);
      Length += Wrote;
    }
    Buffer[LengthAt] = Length;
  }
  template <typename Range> void list(Range &&Items) {
    list(Items, [&](auto &&Item) { put(Item); });
  }
  Words done() const { return {Buffer.data(), size()}; }
};

// Keeps a message alive until the next one, for Rust to copy.
Text keep(std::string Message);

void registerUtilities(llvm::PassBuilder &PB);

} // namespace stalefuzz
