// Recomputes analyses with LLVM's own code, sharing nothing with the caches but
// alias analysis, which keeps no facts between queries.
#include "shim.h"
#include "versions.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LoopAccessAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/MemorySSA.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;
using namespace stalefuzz;

namespace {
struct Fresh {
  DominatorTree DT;
  LoopInfo LI;
  AssumptionCache AC;
  std::optional<PostDominatorTree> PDT;
  std::optional<ScalarEvolution> SE;
  std::optional<MemorySSA> MSSA;
  std::optional<LoopAccessInfoManager> LAIs;
  explicit Fresh(Function &F) : DT(F), LI(DT), AC(F) {}
};
} // namespace

extern "C" {

// Turns a view of the caches into one of new trees and no other analysis.
Fresh *sf_fresh_new(View *V) {
  Fresh *New = new Fresh(*V->F);
  *V = {V->F,    &New->DT, nullptr, &New->LI, nullptr,
        nullptr, &New->AC, nullptr, V->AA,    V->TLI};
  return New;
}

// Mirrors `session::Analysis`.
void sf_fresh_require(Fresh *New, View *V, uint32_t Analysis) {
  if ((Analysis == 0 || Analysis == 4) && !V->SE)
    V->SE = &New->SE.emplace(*V->F, *V->TLI, New->AC, New->DT, New->LI);
  if (Analysis == 1 && !V->MSSA && V->AA)
    V->MSSA = &New->MSSA.emplace(*V->F, V->AA, &New->DT);
  if (Analysis == 2 && !V->PDT)
    V->PDT = &New->PDT.emplace(*V->F);
  if (Analysis == 4 && !V->LAIs && V->AA)
    V->LAIs = &versions::emplaceLoopAccess(New->LAIs, *V);
}

void sf_fresh_delete(Fresh *Old) { delete Old; }
}
