// Loop utilities as pipeline steps, to run paths that cost models rarely pick.
// `stalefuzz-peel<2;1>` peels 2 iterations from the first eligible loop,
// starting at loop 1, innermost first; the second number also picks rarer
// modes. The preconditions are only asserted in LLVM, so each is tested here.
#include "shim.h"
#include "versions.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/DomTreeUpdater.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/MemorySSA.h"
#include "llvm/Analysis/MemorySSAUpdater.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopRotationUtils.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace stalefuzz;

namespace {

enum Utility {
  BreakBackedge,
  Peel,
  Simplify,
  Unroll,
  Rotate,
  SplitLatch,
  Prune
};
constexpr const char *Names[] = {
    "stalefuzz-break-backedge", "stalefuzz-peel",   "stalefuzz-simplify",
    "stalefuzz-unroll",         "stalefuzz-rotate", "stalefuzz-split-latch",
    "stalefuzz-prune"};

bool isClonable(const Loop &L) {
  for (BasicBlock *B : L.blocks())
    for (Instruction &I : *B) {
      auto *Call = dyn_cast<CallBase>(&I);
      if ((Call && Call->isConvergent()) ||
          (I.getType()->isTokenTy() && I.isUsedOutsideOfBlock(B)))
        return false;
    }
  return L.isSafeToClone();
}

template <Utility U> struct UtilityPass : PassInfoMixin<UtilityPass<U>> {
  unsigned Count, First;
  UtilityPass(unsigned Count, unsigned First) : Count(Count), First(First) {}
  static StringRef name() { return Names[U]; }

  void printPipeline(raw_ostream &Stream, function_ref<StringRef(StringRef)>) {
    Stream << name() << '<' << Count << ';' << First << '>';
  }

  bool apply(Loop *L, Function &F, FunctionAnalysisManager &FAM,
             MemorySSA *MSSA) {
    auto &LI = FAM.getResult<LoopAnalysis>(F);
    auto &DT = FAM.getResult<DominatorTreeAnalysis>(F);
    auto &SE = FAM.getResult<ScalarEvolutionAnalysis>(F);
    auto &AC = FAM.getResult<AssumptionAnalysis>(F);
    auto &TTI = FAM.getResult<TargetIRAnalysis>(F);
    MemorySSAUpdater Updater(MSSA);
    MemorySSAUpdater *MSSAU = MSSA ? &Updater : nullptr;
    DomTreeUpdater Trees(DT, DomTreeUpdater::UpdateStrategy::Eager);
    switch (U) {
    case Simplify:
      return simplifyLoop(L, &DT, &LI, &SE, &AC, MSSAU, true);
    case BreakBackedge:
      if (!SE.getConstantMaxBackedgeTakenCount(L)->isZero())
        return false;
      breakLoopBackedge(L, DT, SE, LI, MSSA);
      return true;
    case Peel:
      if (!canPeel(L) || !isClonable(*L))
        return false;
      versions::peel(L, Count, First % 2, LI, SE, DT, AC);
      return true;
    case Rotate:
      return LoopRotation(L, &LI, &TTI, &AC, &DT, &SE, MSSAU,
                          SimplifyQuery(F.getParent()->getDataLayout()),
                          Count % 2, /*Threshold=*/64, /*IsUtilMode=*/true);
    case SplitLatch: {
      BasicBlock *Latch = L->getLoopLatch();
      if (Latch == L->getHeader() || Latch->isEHPad())
        return false;
      // It takes no SCEV, so telling SCEV that code moved is the caller's part.
      SE.forgetTopmostLoop(L);
      SE.forgetBlockAndLoopDispositions();
      splitBlockBefore(Latch, Latch->getFirstInsertionPt(), &Trees, &LI, MSSAU,
                       "");
      return true;
    }
    case Prune:
      return removeUnreachableBlocks(F, &Trees, MSSAU);
    case Unroll:
      UnrollLoopOptions Options = {};
      Options.Count = Count;
      Options.Force = Options.AllowExpensiveTripCount = true;
      Options.Runtime =
          First % 2 && Count > 1 && !SE.getSmallConstantTripCount(L);
      Options.ForgetAllSCEV = First == 2;
      versions::allowExpansion(Options);
      OptimizationRemarkEmitter Remarks(&F);
      return isClonable(*L) &&
             UnrollLoop(L, Options, &LI, &SE, &DT, &AC, &TTI, &Remarks, true) !=
                 LoopUnrollResult::Unmodified;
    }
    return false;
  }

  PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM) {
    auto &LI = FAM.getResult<LoopAnalysis>(F);
    auto &DT = FAM.getResult<DominatorTreeAnalysis>(F);
    auto Loops = LI.getLoopsInPreorder();
    for (Loop *L : Loops)
      if (!L->isLCSSAForm(DT) || (U != Simplify && !L->isLoopSimplifyForm()))
        return PreservedAnalyses::all();
    // Peeling and unrolling take no MemorySSA, so they promise nothing of it.
    auto *Memory = U == Peel || U == Unroll
                       ? nullptr
                       : FAM.getCachedResult<MemorySSAAnalysis>(F);
    for (size_t I = 0; I < Loops.size(); ++I) {
      Loop *L = Loops[Loops.size() - 1 - (First + I) % Loops.size()];
      if (!apply(L, F, FAM, Memory ? &Memory->getMSSA() : nullptr))
        continue;
      PreservedAnalyses Kept;
      Kept.preserve<DominatorTreeAnalysis>();
      if (U != Prune) {
        Kept.preserve<LoopAnalysis>();
        Kept.preserve<ScalarEvolutionAnalysis>();
      }
      if (Memory)
        Kept.preserve<MemorySSAAnalysis>();
      return Kept;
    }
    return PreservedAnalyses::all();
  }
};

template <Utility U> bool add(StringRef Name, FunctionPassManager &Passes) {
  constexpr unsigned MostCopies = 64;
  unsigned Count = 1, First = 0;
  if (!Name.consume_front(Names[U]))
    return false;
  if (Name.consume_front("<") && Name.consume_back(">")) {
    auto [CountText, FirstText] = Name.split(';');
    if (CountText.getAsInteger(10, Count) || !Count || Count > MostCopies ||
        (!FirstText.empty() && FirstText.getAsInteger(10, First)))
      return false;
  } else if (!Name.empty()) {
    return false;
  }
  Passes.addPass(UtilityPass<U>(Count, First));
  return true;
}

} // namespace

void stalefuzz::registerUtilities(PassBuilder &PB) {
  PB.registerPipelineParsingCallback(
      [](StringRef Name, FunctionPassManager &Passes,
         ArrayRef<PassBuilder::PipelineElement>) {
        return add<BreakBackedge>(Name, Passes) || add<Peel>(Name, Passes) ||
               add<Simplify>(Name, Passes) || add<Unroll>(Name, Passes) ||
               add<Rotate>(Name, Passes) || add<SplitLatch>(Name, Passes) ||
               add<Prune>(Name, Passes);
      });
}
