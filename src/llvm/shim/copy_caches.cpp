// Copies the trees, MemorySSA and the smaller caches as words, which
// `read_caches.rs` decodes. Only storage that the analysis owns is read: a
// block, value or access that it merely names may be gone.
#include "shim.h"
#include "versions.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LoopAccessAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/MemorySSA.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;
using namespace stalefuzz;

namespace {
template <typename Tree> Words copyTree(const Tree &T) {
  SmallVector<const DomTreeNode *, 32> Nodes;
  for (auto &Entry : T.DomTreeNodes)
    if (const DomTreeNode *Node = versions::treeNode(Entry))
      Nodes.push_back(Node);
  SmallPtrSet<const DomTreeNode *, 32> Owned(Nodes.begin(), Nodes.end());
  Writer W;
  W.list(Nodes, [&](const DomTreeNode *Node) {
    const DomTreeNode *Parent = Node->getIDom();
    if (Node->getBlock())
      W.put(Node->getBlock(),
            Owned.contains(Parent) ? Parent->getBlock() : nullptr,
            Node->getLevel());
    return Node->getBlock() != nullptr;
  });
  return W.done();
}
} // namespace

extern "C" {

Words sf_copy_dominators(const View *V) { return copyTree(*V->DT); }

Words sf_copy_post_dominators(const View *V) { return copyTree(*V->PDT); }

Words sf_copy_loops(const View *V) {
  Writer W;
  W.list(V->LI->getLoopsInPreorder(), [&](const Loop *L) {
    W.put(L, L->getParentLoop());
    W.list(L->getBlocks());
    W.put(versions::blockSetAgrees(*L));
  });
  W.list(versions::innermostLoops(*V->LI, *V->F),
         [&](auto &Entry) { W.put(Entry.first, Entry.second); });
  return W.done();
}

Words sf_copy_memory_ssa(const View *V) {
  const MemorySSA &M = *V->MSSA;
  SmallPtrSet<const Value *, 32> Listed{M.getLiveOnEntryDef()};
  for (auto &Entry : M.PerBlockAccesses)
    for (const MemoryAccess &A : *Entry.second)
      Listed.insert(&A);
  Writer W;
  W.put(M.getLiveOnEntryDef());
  W.list(M.PerBlockAccesses, [&](auto &Entry) {
    W.put(Entry.first);
    W.list(*Entry.second, [&](const MemoryAccess &A) {
      W.put(&A, A.getBlock());
      if (auto *Phi = dyn_cast<MemoryPhi>(&A)) {
        W.put(0);
        W.list(seq(0u, Phi->getNumIncomingValues()), [&](unsigned I) {
          W.put(Phi->getIncomingBlock(I), Phi->getOperandList()[I].get());
        });
        return;
      }
      auto *Def = dyn_cast<MemoryDef>(&A);
      const Value *Shortcut = Def ? Def->User::getOperand(1) : nullptr;
      bool Counts = Shortcut && Listed.contains(Shortcut) && Def->isOptimized();
      W.put(Def ? 2 : 1, cast<MemoryUseOrDef>(A).getMemoryInst(),
            A.User::getOperand(0), Counts ? Shortcut : nullptr);
    });
  });
  W.list(M.ValueToMemoryAccess, [&](auto &Entry) {
    if (Entry.second)
      W.put(Entry.first, Entry.second);
    return Entry.second != nullptr;
  });
  return W.done();
}

Words sf_copy_assumptions(const View *V) {
  Writer W;
  W.put(V->AC->Scanned);
  W.list(V->AC->AssumeHandles, [&](Value *Assume) { W.put(Assume); });
  return W.done();
}

Words sf_copy_loop_access(const View *V) {
  Writer W;
  W.list(V->LAIs->LoopAccessInfoMap, [&](auto &Entry) {
    const LoopAccessInfo &Info = *Entry.second;
    W.put(Entry.first, Info.canVectorizeMemory());
    W.list(Info.getDepChecker().getMemoryInstructions());
  });
  return W.done();
}
}
