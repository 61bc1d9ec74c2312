// Copies a function as words, which `read_function.rs` decodes.
#include "shim.h"
#include "versions.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace stalefuzz;

namespace {

// Mirrors `snapshot::Flags`.
enum : uint64_t {
  NoUnsignedWrap = 1 << 0,
  NoSignedWrap = 1 << 1,
  Exact = 1 << 2,
  Disjoint = 1 << 3,
  NonNegative = 1 << 4,
  SameSign = 1 << 5,
  InBounds = 1 << 6,
  Volatile = 1 << 7,
  Reads = 1 << 8,
  Writes = 1 << 9,
  NoNaN = 1 << 10,
  NoInfinity = 1 << 11,
  LooseFloat = 1 << 12,
  NoUndef = 1 << 13,
  NonNull = 1 << 14,
  HasRange = 1 << 15,
  Unmodelled = 1 << 16,
  AliasClaims = 1 << 17,
  TypedAccess = 1 << 18,
  Library = 1 << 19,
  NoReturn = 1 << 20,
  Observable = 1 << 21,
  NoAlias = 1 << 22,
  Atomic = 1 << 23,
  PointerClaims = 1 << 24,
};

struct Claims {
  uint64_t Flags = 0, Low = 0, High = 0;
  void set(uint64_t Flag, bool On) { Flags |= On ? Flag : 0; }
  void range(const ConstantRange &R) {
    if (R.getBitWidth() > 64 || R.isEmptySet() || (Flags & HasRange))
      return set(Unmodelled, true);
    set(HasRange, !R.isFullSet());
    Low = R.getLower().getZExtValue();
    High = R.getUpper().getZExtValue();
  }
  void attributes(AttributeSet Set) {
    set(NoUndef, Set.hasAttribute(Attribute::NoUndef));
    set(NonNull, Set.hasAttribute(Attribute::NonNull));
    set(Unmodelled, Set.hasAttribute(Attribute::NoFPClass));
    if (Set.hasAttribute(Attribute::Range))
      range(Set.getAttribute(Attribute::Range).getRange());
  }
};

void claimsOfCall(const CallBase &Call, const TargetLibraryInfo &TLI,
                  Claims &C) {
  C.attributes(Call.getAttributes().getRetAttrs());
  C.set(NoReturn, Call.doesNotReturn());
  C.set(Observable, isModAndRefSet(Call.getMemoryEffects().getModRef(
                        IRMemLocation::InaccessibleMem)));
  const Function *Callee = Call.getCalledFunction();
  if (!Callee || !Callee->isDeclaration())
    return C.set(Unmodelled, true);
  C.attributes(Callee->getAttributes().getRetAttrs());
  LibFunc Known;
  C.set(Library, TLI.getLibFunc(*Callee, Known));
  C.set(Unmodelled, Call.hasOperandBundles() && !isa<IntrinsicInst>(Call));
  C.set(Unmodelled, Call.hasOperandBundles() && isa<AssumeInst>(Call));
  for (unsigned I = 0; I < Call.arg_size(); ++I) {
    for (auto Kind : {Attribute::Range, Attribute::Returned, Attribute::ByVal,
                      Attribute::NoFPClass})
      C.set(Unmodelled, Call.paramHasAttr(I, Kind));
    for (auto Kind : {Attribute::NonNull, Attribute::Dereferenceable,
                      Attribute::DereferenceableOrNull, Attribute::Alignment})
      C.set(PointerClaims, Call.paramHasAttr(I, Kind));
  }
}

void claimsOfMetadata(const Instruction &I, Claims &C) {
  C.set(NoUndef, I.hasMetadata(LLVMContext::MD_noundef));
  C.set(NonNull, I.hasMetadata(LLVMContext::MD_nonnull));
  if (const MDNode *Tag = I.getMetadata(LLVMContext::MD_tbaa)) {
    C.set(TypedAccess, true);
    // A fourth operand may say that the place is never written.
    C.set(AliasClaims,
          Tag->getNumOperands() > 3 || !isa<LoadInst, StoreInst>(I));
  }
  for (unsigned Kind :
       {LLVMContext::MD_alias_scope, LLVMContext::MD_noalias,
        LLVMContext::MD_invariant_load, LLVMContext::MD_invariant_group,
        LLVMContext::MD_access_group, LLVMContext::MD_mem_parallel_loop_access})
    C.set(AliasClaims, I.hasMetadata(Kind));
  for (unsigned Kind : {LLVMContext::MD_align, LLVMContext::MD_dereferenceable,
                        LLVMContext::MD_dereferenceable_or_null})
    C.set(Unmodelled, I.hasMetadata(Kind));
  if (MDNode *Ranges = I.getMetadata(LLVMContext::MD_range)) {
    C.range(getConstantRangeFromMetadata(*Ranges));
    C.set(Unmodelled, Ranges->getNumOperands() > 2);
  }
}

Claims claimsOf(const Instruction &I, const TargetLibraryInfo &TLI) {
  Claims C;
  if (isa<OverflowingBinaryOperator>(I) || isa<TruncInst>(I)) {
    C.set(NoUnsignedWrap, I.hasNoUnsignedWrap());
    C.set(NoSignedWrap, I.hasNoSignedWrap());
  }
  C.set(Exact, isa<PossiblyExactOperator>(I) && I.isExact());
  C.set(NonNegative, isa<PossiblyNonNegInst>(I) && I.hasNonNeg());
  if (auto *Or = dyn_cast<PossiblyDisjointInst>(&I))
    C.set(Disjoint, Or->isDisjoint());
  if (auto *Compare = dyn_cast<ICmpInst>(&I))
    C.set(SameSign, versions::hasSameSign(*Compare));
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&I)) {
    C.set(InBounds, GEP->isInBounds());
    C.set(NoSignedWrap, GEP->hasNoUnsignedSignedWrap());
    C.set(NoUnsignedWrap, GEP->hasNoUnsignedWrap());
    C.set(Unmodelled, GEP->getSourceElementType()->isScalableTy());
  }
  if (isa<FPMathOperator>(I)) {
    FastMathFlags Math = I.getFastMathFlags();
    C.set(NoNaN, Math.noNaNs());
    C.set(NoInfinity, Math.noInfs());
    Math.setNoNaNs(false);
    Math.setNoInfs(false);
    C.set(LooseFloat, Math.any());
  }
  if (!isa<BinaryOperator, CmpInst, PHINode, CastInst, GetElementPtrInst>(I)) {
    C.set(Volatile, I.isVolatile());
    C.set(Atomic, I.isAtomic());
    C.set(Reads, I.mayReadFromMemory());
    C.set(Writes, I.mayWriteToMemory());
  }
  if (auto *Call = dyn_cast<CallBase>(&I))
    claimsOfCall(*Call, TLI, C);
  if (I.hasMetadataOtherThanDebugLoc())
    claimsOfMetadata(I, C);
  return C;
}

// What an instruction holds besides its operands.
void putDetails(Writer &W, const Instruction &I, const DataLayout &Layout) {
  SmallVector<uint64_t, 8> Details;
  if (auto *Compare = dyn_cast<CmpInst>(&I)) {
    Details.push_back(Compare->getPredicate());
  } else if (auto *Phi = dyn_cast<PHINode>(&I)) {
    for (const BasicBlock *From : Phi->blocks())
      Details.push_back((uint64_t)From);
  } else if (isa<LoadInst, StoreInst>(I)) {
    Details.push_back(
        getLoadStoreAlignment(const_cast<Instruction *>(&I)).value());
    Details.push_back((uint64_t)I.getMetadata(LLVMContext::MD_tbaa));
  } else if (isa<GetElementPtrInst>(I)) {
    // For each index, a stride and a field offset.
    for (auto At = gep_type_begin(I); At != gep_type_end(I); ++At) {
      if (StructType *Struct = At.getStructTypeOrNull()) {
        auto Field = cast<Constant>(At.getOperand())->getUniqueInteger();
        auto Offset = Layout.getStructLayout(Struct)->getElementOffset(
            Field.getZExtValue());
        Details.append({0, Offset.getKnownMinValue()});
      } else {
        Details.append(
            {At.getSequentialElementStride(Layout).getKnownMinValue(), 0});
      }
    }
  } else if (auto *Alloca = dyn_cast<AllocaInst>(&I)) {
    Details.push_back(
        Layout.getTypeAllocSize(Alloca->getAllocatedType()).getKnownMinValue());
  } else if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
    append_range(Details, Shuffle->getShuffleMask());
  } else if (auto *Extract = dyn_cast<ExtractValueInst>(&I)) {
    append_range(Details, Extract->indices());
  } else if (auto *Insert = dyn_cast<InsertValueInst>(&I)) {
    append_range(Details, Insert->indices());
  } else if (auto *Update = dyn_cast<AtomicRMWInst>(&I)) {
    Details.append({Update->getAlign().value(), Update->getOperation()});
  }
  W.list(Details);
}

void putOperands(Writer &W, const Instruction &I) {
  if (auto *Switch = dyn_cast<SwitchInst>(&I)) {
    W.put(1 + Switch->getNumCases(), Switch->getCondition());
    for (auto Case : Switch->cases())
      W.put(Case.getCaseValue());
  } else if (auto *Call = dyn_cast<CallBase>(&I)) {
    W.put(Call->arg_size() + 1);
    for (const Value *Argument : Call->args())
      W.put(Argument);
    W.put(Call->getCalledOperand());
  } else {
    W.list(I.operands(), [&](const Value *Operand) {
      return !isa<BasicBlock>(Operand) && (W.put(Operand), true);
    });
  }
}

} // namespace

extern "C" {

// The function must be valid IR, unless the copy is only compared.
Words sf_copy_function(const View *V) {
  const Function &F = *V->F;
  const DataLayout &Layout = F.getParent()->getDataLayout();
  Writer W;
  Claims Result;
  Result.attributes(F.getAttributes().getRetAttrs());
  Result.set(NoReturn, F.doesNotReturn());
  Result.set(Reads, !F.onlyWritesMemory());
  Result.set(Writes, !F.onlyReadsMemory());
  Result.set(Unmodelled, Layout.isBigEndian() ||
                             Layout.getPointerSizeInBits() != 64 ||
                             Layout.getIndexSizeInBits(0) != 64 ||
                             F.nullPointerIsDefined() ||
                             F.hasFnAttribute(Attribute::StrictFP));
  W.put(Result.Flags, Result.Low, Result.High);
  W.list(F.args(), [&](const Argument &A) {
    Claims C;
    C.attributes(F.getAttributes().getParamAttrs(A.getArgNo()));
    uint64_t Bytes = 0;
    if (A.getType()->isPointerTy()) {
      C.set(NoAlias, A.hasNoAliasAttr() || A.hasPassPointeeByValueCopyAttr());
      C.set(AliasClaims, A.hasPassPointeeByValueCopyAttr());
      C.set(Writes, !A.onlyReadsMemory());
      Bytes = std::max({A.getDereferenceableBytes(),
                        A.getDereferenceableOrNullBytes(),
                        A.getParamAlign().valueOrOne().value()});
    }
    W.put(&A, A.getType(), C.Flags, C.Low, C.High, Bytes);
  });
  // Identities come first, so that operands can be resolved as they are read.
  W.list(F, [&](const BasicBlock &B) {
    W.put(&B);
    W.list(B, [&](const Instruction &I) { W.put(&I); });
  });
  for (const BasicBlock &B : F) {
    for (const Instruction &I : B) {
      Claims C = claimsOf(I, *V->TLI);
      W.put(I.getOpcodeName(), I.getType(), C.Flags, C.Low, C.High);
      putOperands(W, I);
      putDetails(W, I, Layout);
    }
    W.list(successors(&B));
    W.put(B.back().getMetadata(LLVMContext::MD_loop));
  }
  return W.done();
}

// The words of an integer constant, or of a float's bits.
Words sf_copy_number(const Constant *C) {
  Writer W;
  if (auto *Float = dyn_cast<ConstantFP>(C))
    W.wide(Float->getValueAPF().bitcastToAPInt());
  else
    W.wide(cast<ConstantInt>(C)->getValue());
  return W.done();
}

// The constant that a pointer constant is a fixed offset from.
const Value *sf_pointer_base(const Module *M, const Constant *C,
                             uint64_t *Offset) {
  const DataLayout &Layout = M->getDataLayout();
  APInt Bytes(Layout.getIndexTypeSizeInBits(C->getType()), 0);
  const Value *Base = C->stripAndAccumulateConstantOffsets(Layout, Bytes, true);
  *Offset = Bytes.getSExtValue();
  return Base;
}

// A value as an operand, such as `%7` or `i32 %n`.
Text sf_operand_text(const Value *V, bool WithType) {
  std::string Name;
  raw_string_ostream Stream(Name);
  V->printAsOperand(Stream, WithType);
  return keep(Name);
}
}
