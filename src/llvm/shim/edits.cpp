// The few IR edits that the C API does not offer.
#include "shim.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

extern "C" {

void sf_remove_predecessor(BasicBlock *B, BasicBlock *From) {
  B->removePredecessor(From, /*KeepOneInputPHIs=*/true);
}

void sf_remove_unreachable_blocks(Function *F) {
  EliminateUnreachableBlocks(*F, nullptr, /*KeepOneInputPHIs=*/true);
}

bool sf_merge_into_predecessor(BasicBlock *B) {
  return MergeBlockIntoPredecessor(B);
}

// B must hold only phis and an unconditional branch, and not be the entry.
bool sf_bypass_empty_block(BasicBlock *B) {
  return TryToSimplifyUncondBranchFromEmptyBlock(B);
}

BasicBlock *sf_split_block(Instruction *I) {
  return I->getParent()->splitBasicBlock(I, "probe");
}

bool sf_has_flags(Instruction *I) { return I->hasPoisonGeneratingFlags(); }

void sf_drop_flags(Instruction *I) { I->dropPoisonGeneratingFlags(); }

bool sf_has_metadata(Value *V) {
  if (auto *I = dyn_cast<Instruction>(V))
    return I->hasMetadataOtherThanDebugLoc();
  return isa<GlobalObject>(V) && cast<GlobalObject>(V)->hasMetadata();
}

void sf_drop_metadata(Value *V) {
  if (auto *I = dyn_cast<Instruction>(V))
    I->dropUnknownNonDebugMetadata();
  else if (auto *Global = dyn_cast<GlobalObject>(V))
    Global->clearMetadata();
}

void sf_drop_named_metadata(Module *M) {
  while (!M->named_metadata_empty())
    M->eraseNamedMetadata(&*M->named_metadata_begin());
}

// Drops the Index-th attribute of a function or call, and says how many it had.
size_t sf_drop_attribute(Value *V, size_t Index) {
  auto *F = dyn_cast<Function>(V);
  auto *Call = dyn_cast<CallBase>(V);
  if ((!F || F->isIntrinsic()) && !Call)
    return 0;
  AttributeList All = F ? F->getAttributes() : Call->getAttributes();
  AttributeList Kept = All;
  size_t Seen = 0;
  for (unsigned Position : All.indexes())
    for (Attribute A : All.getAttributes(Position))
      if (Seen++ == Index)
        Kept = All.removeAttributesAtIndex(V->getContext(), Position,
                                           AttributeMask().addAttribute(A));
  F ? F->setAttributes(Kept) : Call->setAttributes(Kept);
  return Seen;
}

void sf_erase_body(Function *F) {
  F->deleteBody();
  F->setComdat(nullptr);
}

void sf_set_predicate(CmpInst *Compare, uint32_t Predicate) {
  Compare->setPredicate(CmpInst::Predicate(Predicate));
}

// Replaces a function that nothing uses by one with the same body, the given
// arguments and perhaps one more. The others must be unused.
Function *sf_reshape(Function *Old, Argument **Kept, size_t Count, Type *Added,
                     Type *Result) {
  AttributeList Attributes = Old->getAttributes();
  SmallVector<Type *> Types;
  SmallVector<AttributeSet> Sets;
  for (Argument *A : ArrayRef(Kept, Count)) {
    Types.push_back(A->getType());
    Sets.push_back(Attributes.getParamAttrs(A->getArgNo()));
  }
  if (Added)
    Types.push_back(Added);
  Function *New =
      Function::Create(FunctionType::get(Result, Types, Old->isVarArg()),
                       Old->getLinkage(), Old->getAddressSpace());
  Old->getParent()->getFunctionList().insert(Old->getIterator(), New);
  New->copyAttributesFrom(Old);
  New->copyMetadata(Old, 0);
  New->setAttributes(AttributeList::get(
      Old->getContext(), Attributes.getFnAttrs(),
      Result->isVoidTy() ? AttributeSet() : Attributes.getRetAttrs(), Sets));
  New->takeName(Old);
  New->splice(New->begin(), Old);
  for (size_t I = 0; I < Count; ++I) {
    Kept[I]->replaceAllUsesWith(New->getArg(I));
    New->getArg(I)->takeName(Kept[I]);
  }
  Old->eraseFromParent();
  return New;
}
}
