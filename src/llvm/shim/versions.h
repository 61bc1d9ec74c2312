// Every difference between the LLVM versions that the shim builds against.
#pragma once

#include "shim.h"
#include "llvm/Analysis/LoopAccessAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/Transforms/Utils/LoopPeel.h"
#include "llvm/Transforms/Utils/UnrollLoop.h"

namespace stalefuzz::versions {
using namespace llvm;

// The form in which the target registry takes a triple.
inline auto registryTriple(StringRef Name) {
#if LLVM_VERSION_MAJOR >= 21
  return Triple(Name);
#else
  return Name.str();
#endif
}

inline bool hasSameSign([[maybe_unused]] const ICmpInst &Compare) {
#if LLVM_VERSION_MAJOR >= 20
  return Compare.hasSameSign();
#else
  return false;
#endif
}

inline bool isAddressOf(const SCEV *S) {
#if LLVM_VERSION_MAJOR >= 23
  return S->getSCEVType() == scPtrToAddr || S->getSCEVType() == scPtrToInt;
#else
  return S->getSCEVType() == scPtrToInt;
#endif
}

// Peels the last iteration where asked and possible, and otherwise the first.
inline void peel(Loop *L, unsigned Count, [[maybe_unused]] bool PreferLast,
                 LoopInfo &LI, ScalarEvolution &SE, DominatorTree &DT,
                 AssumptionCache &AC) {
  ValueToValueMapTy Map;
#if LLVM_VERSION_MAJOR >= 21
  bool Last = PreferLast && Count == 1 && canPeelLastIteration(*L, SE);
  peelLoop(L, Count, Last, &LI, &SE, DT, &AC, true, Map);
#else
  peelLoop(L, Count, &LI, &SE, DT, &AC, true, Map);
#endif
}

inline void allowExpansion([[maybe_unused]] UnrollLoopOptions &Options) {
#if LLVM_VERSION_MAJOR >= 20
  Options.SCEVExpansionBudget = 16;
#endif
}

inline LoopAccessInfoManager &
emplaceLoopAccess(std::optional<LoopAccessInfoManager> &Slot, const View &V) {
#if LLVM_VERSION_MAJOR >= 22
  return Slot.emplace(*V.SE, *V.AA, *V.DT, *V.LI, nullptr, V.TLI, V.AC);
#else
  return Slot.emplace(*V.SE, *V.AA, *V.DT, *V.LI, nullptr, V.TLI);
#endif
}

template <typename Entry> const DomTreeNode *treeNode(const Entry &Stored) {
#if LLVM_VERSION_MAJOR >= 23
  return Stored;
#elif LLVM_VERSION_MAJOR >= 20
  return Stored.get();
#else
  return Stored.second.get();
#endif
}

// Whether a loop's hash set holds the blocks of its vector, and no others.
inline bool blockSetAgrees(const Loop &L) {
  return L.DenseBlockSet.size() == L.getNumBlocks() &&
         all_of(L.getBlocks(),
                [&](BasicBlock *B) { return L.DenseBlockSet.contains(B); });
}

// Pairs of a block and its innermost loop.
inline auto innermostLoops(const LoopInfo &LI, [[maybe_unused]] Function &F) {
  SmallVector<std::pair<const BasicBlock *, const Loop *>, 32> Pairs;
#if LLVM_VERSION_MAJOR >= 23
  for (const BasicBlock &B : F)
    if (const Loop *L = LI.getLoopFor(&B))
      Pairs.emplace_back(&B, L);
#else
  for (auto &Entry : LI.BBMap)
    Pairs.emplace_back(Entry.first, Entry.second);
#endif
  return Pairs;
}

// Mirrors `snapshot::LoopDisposition`. LLVM 23 adds Uniform, a kind of Variant.
inline uint64_t number(ScalarEvolution::LoopDisposition D) {
  return D == ScalarEvolution::LoopInvariant    ? 2
         : D == ScalarEvolution::LoopComputable ? 1
                                                : 0;
}

// Mirrors `snapshot::BlockDisposition`.
inline uint64_t number(ScalarEvolution::BlockDisposition D) {
  return D == ScalarEvolution::ProperlyDominatesBlock ? 2
         : D == ScalarEvolution::DominatesBlock       ? 1
                                                      : 0;
}

// Makes a list option's next value replace its defaults again, if its layout is
// known. This one, which the generator sets, is a list of an int-sized enum.
inline bool rearmList([[maybe_unused]] cl::Option &Option) {
#if LLVM_VERSION_MAJOR == 22 || LLVM_VERSION_MAJOR == 23
  if (Option.ArgStr == "loop-interchange-profitabilities")
    return static_cast<cl::list<int> &>(Option).DefaultAssigned = true;
#endif
  return false;
}

// With ABI-breaking checks, the usual accessor aborts on a deleted block.
inline const Value *address(const PoisoningVH<BasicBlock> &Handle) {
  return Handle.getRawValPtr();
}

} // namespace stalefuzz::versions
