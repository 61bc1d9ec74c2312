// The calls that change caches: warm-up queries, and invalidations.
#include "shim.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LoopAccessAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/MemorySSA.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace stalefuzz;

namespace {

// Mirrors `case::Query`.
enum Query : uint32_t {
  Counts,
  PredicatedCounts,
  Values,
  Scopes,
  Ranges,
  LoopDispositions,
  BlockDispositions,
  Memory,
  OptimizedUses,
  Clobbers,
  PostDominators,
  Assumptions,
  LoopAccess,
  Printer,
};

// Dispositions are asked against this many blocks on each side of a value. The
// full product is quadratic.
constexpr size_t Neighbours = 6;

struct Selection {
  unsigned Stride, Offset, Seen = 0;
  bool next() { return Seen++ % Stride == Offset; }
};

void askAboutLoop(const View &V, Query Q, Loop *L) {
  if (Q == LoopAccess) {
    if (L->isInnermost() && L->isLoopSimplifyForm())
      V.LAIs->getInfo(*L);
  } else if (Q == PredicatedCounts) {
    V.SE->getPredicatedBackedgeTakenInfo(L);
  } else {
    V.SE->getBackedgeTakenCount(L);
    V.SE->getSymbolicMaxBackedgeTakenCount(L);
    V.SE->loopHasNoAbnormalExits(L);
  }
}

void askAboutValue(const View &V, Query Q, Instruction &I,
                   ArrayRef<BasicBlock *> Near) {
  ScalarEvolution &SE = *V.SE;
  const SCEV *S = SE.getSCEV(&I);
  const Loop *Own = V.LI->getLoopFor(I.getParent());
  if (Q == Scopes) {
    for (const Loop *L = Own; L; L = L->getParentLoop())
      SE.getSCEVAtScope(S, L->getParentLoop());
  } else if (Q == Ranges) {
    (void)SE.getUnsignedRange(S);
    (void)SE.getSignedRange(S);
    (void)SE.getConstantMultiple(S);
  } else if (Q == LoopDispositions) {
    for (const Loop *L = Own; L; L = L->getParentLoop())
      SE.getLoopDisposition(S, L);
    for (BasicBlock *B : Near)
      if (V.LI->isLoopHeader(B))
        SE.getLoopDisposition(S, V.LI->getLoopFor(B));
  } else if (Q == BlockDispositions) {
    for (BasicBlock *B : Near)
      SE.getBlockDisposition(S, B);
  }
}

} // namespace

extern "C" {

// Asks about one nest, or about the whole function where Nest is null.
void sf_warm(const View *V, Query Q, unsigned Stride, unsigned Offset,
             Loop *Nest) {
  Selection Selected{Stride, Offset};
  if (Q == Memory || Q == PostDominators)
    return;
  if (Q == Printer)
    return V->SE->print(nulls());
  if (Q == Assumptions)
    return (void)V->AC->assumptions();
  if (Q == OptimizedUses)
    return V->MSSA->ensureOptimizedUses();
  if (Q == Counts || Q == PredicatedCounts || Q == LoopAccess) {
    auto Loops =
        Nest ? Nest->getLoopsInPreorder() : V->LI->getLoopsInPreorder();
    // Computing one count can evict another.
    for (int Round = 0; Round < 2; ++Round, Selected.Seen = 0)
      for (Loop *L : Loops)
        if (Selected.next())
          askAboutLoop(*V, Q, L);
    return;
  }
  SmallVector<BasicBlock *, 32> Blocks;
  if (Nest)
    append_range(Blocks, Nest->blocks());
  else
    for (BasicBlock &B : *V->F)
      if (V->DT->isReachableFromEntry(&B))
        Blocks.push_back(&B);
  for (size_t At = 0; At < Blocks.size(); ++At) {
    auto Near = ArrayRef(Blocks)
                    .take_front(At + Neighbours + 1)
                    .drop_front(At - std::min(At, Neighbours));
    for (Instruction &I : *Blocks[At]) {
      if (Q == Clobbers) {
        if (MemoryUseOrDef *A = V->MSSA->getMemoryAccess(&I))
          if (Selected.next())
            V->MSSA->getWalker()->getClobberingMemoryAccess(A);
      } else if (V->SE->isSCEVable(I.getType()) && Selected.next()) {
        askAboutValue(*V, Q, I, Near);
      }
    }
  }
}

// Makes one call on the Index-th value or loop, and gives that value or the
// loop's header; null past the last. Mirrors `execute::Forget`.
const Value *sf_forget(const View *V, uint32_t Call, size_t Index) {
  ScalarEvolution &SE = *V->SE;
  auto Loops = V->LI->getLoopsInPreorder();
  Loop *L = Index < Loops.size() ? Loops[Loops.size() - 1 - Index] : nullptr;
  Instruction *I = nullptr;
  size_t Seen = 0;
  for (Instruction &Candidate : instructions(*V->F))
    if (SE.isSCEVable(Candidate.getType()) && Seen++ == Index)
      I = &Candidate;
  Loop *Left = nullptr;
  if (auto *Phi = dyn_cast_or_null<PHINode>(I))
    if (Phi->getNumIncomingValues())
      Left = V->LI->getLoopFor(Phi->getIncomingBlock(0));
  switch (Call) {
  case 0:
    return I ? SE.forgetBlockAndLoopDispositions(I), I : nullptr;
  case 1:
    return I ? SE.forgetValue(I), I : nullptr;
  case 2:
    if (Left)
      SE.forgetLcssaPhiWithNewPredecessor(Left, cast<PHINode>(I));
    return I;
  case 3:
    return Index ? nullptr : (SE.forgetLoopDispositions(), V->F);
  case 4:
    return Index ? nullptr : (SE.forgetBlockAndLoopDispositions(), V->F);
  case 5:
    return L ? SE.forgetLoop(L), L->getHeader() : nullptr;
  case 6:
    return L ? SE.forgetTopmostLoop(L), L->getHeader() : nullptr;
  default:
    return Index ? nullptr : (SE.forgetAllLoops(), V->F);
  }
}

// What a weakened forgetTopmostLoop calls instead.
void sf_forget_one_loop(ScalarEvolution *SE, const Loop *L) {
  SE->forgetLoop(L);
}
}
