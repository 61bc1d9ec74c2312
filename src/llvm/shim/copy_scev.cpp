// Copies ScalarEvolution's caches as words, which `read_scev.rs` decodes. It
// walks the maps and makes no query. Expressions live as long as the analysis,
// so they are safe to read; the loops, blocks and values they name are not.
#include "shim.h"
#include "versions.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"

using namespace llvm;
using namespace stalefuzz;

namespace {

// Mirrors `read_scev::kind`.
uint64_t kindOf(const SCEV *S) {
  constexpr SCEVTypes Kinds[] = {scConstant,   scUnknown,
                                 scAddRecExpr, scTruncate,
                                 scZeroExtend, scSignExtend,
                                 scAddExpr,    scMulExpr,
                                 scUDivExpr,   scUMaxExpr,
                                 scSMaxExpr,   scUMinExpr,
                                 scSMinExpr,   scSequentialUMinExpr,
                                 scVScale};
  uint64_t Kind = find(Kinds, S->getSCEVType()) - Kinds;
  return Kind + (Kind == std::size(Kinds) && !versions::isAddressOf(S));
}

// Numbers expressions from 1, operands before their users. 0 is none.
class Expressions {
  SmallDenseMap<const SCEV *, uint64_t, 256> Numbers;
  SmallVector<const SCEV *, 128> Order;

public:
  uint64_t operator()(const SCEV *S) {
    if (!S || isa<SCEVCouldNotCompute>(S))
      return 0;
    if (uint64_t Known = Numbers.lookup(S))
      return Known;
    for (const SCEV *Operand : S->operands())
      (*this)(Operand);
    Order.push_back(S);
    return Numbers[S] = Order.size();
  }

  void put(Writer &W, const ScalarEvolution &SE) {
    W.list(Order, [&](const SCEV *S) {
      auto *Chain = dyn_cast<SCEVNAryExpr>(S);
      auto *Unknown = dyn_cast<SCEVUnknown>(S);
      auto *Recurrence = dyn_cast<SCEVAddRecExpr>(S);
      // The type of anything else is found through operands that may be dead.
      bool Typed = isa<SCEVConstant, SCEVCastExpr, SCEVVScale>(S) ||
                   (Unknown && Unknown->getValue());
      W.put(S, kindOf(S), Typed ? SE.getTypeSizeInBits(S->getType()) : 0,
            Chain && Chain->hasNoSelfWrap(),
            Chain && Chain->hasNoUnsignedWrap(),
            Chain && Chain->hasNoSignedWrap());
      W.list(S->operands(), [&](const SCEV *Of) { W.put(Numbers.lookup(Of)); });
      if (auto *Number = dyn_cast<SCEVConstant>(S))
        W.wide(Number->getAPInt());
      else if (Unknown)
        W.put(Unknown->getValue(),
              isa_and_nonnull<Constant>(Unknown->getValue()));
      else if (Recurrence)
        W.put(Recurrence->getLoop());
    });
  }
};

void putPredicate(Writer &W, Expressions &Number, const SCEVPredicate *P) {
  if (auto *Compare = dyn_cast<SCEVComparePredicate>(P))
    W.put(0, Compare->getPredicate(), Number(Compare->getLHS()),
          Number(Compare->getRHS()));
  else if (auto *Wrap = dyn_cast<SCEVWrapPredicate>(P))
    W.put(1, Wrap->getFlags(), Number(Wrap->getExpr()), 0);
  else
    W.put(2, 0, 0, 0);
}

} // namespace

extern "C" Words sf_copy_scev(const View *V) {
  ScalarEvolution &SE = *V->SE;
  Writer W;
  Expressions Number;
  for (auto *Counts :
       {&SE.BackedgeTakenCounts, &SE.PredicatedBackedgeTakenCounts})
    W.list(*Counts, [&](auto &Entry) {
      auto &Info = Entry.second;
      W.put(Entry.first, Info.IsComplete, Info.MaxOrZero,
            Number(Info.ConstantMax), Number(Info.SymbolicMax));
      W.list(Info.ExitNotTaken, [&](auto &Exit) {
        W.put(versions::address(Exit.ExitingBlock), Number(Exit.ExactNotTaken),
              Number(Exit.ConstantMaxNotTaken),
              Number(Exit.SymbolicMaxNotTaken));
        bool Registered = true;
        for (const SCEV *S : {Exit.ExactNotTaken, Exit.SymbolicMaxNotTaken}) {
          auto Users = SE.BECountUsers.find(S);
          Registered &= isa<SCEVConstant, SCEVCouldNotCompute>(S) ||
                        (Users != SE.BECountUsers.end() &&
                         Users->second.contains(
                             {Entry.first, Counts != &SE.BackedgeTakenCounts}));
        }
        W.put(Registered);
        W.list(Exit.Predicates,
               [&](const SCEVPredicate *P) { putPredicate(W, Number, P); });
      });
    });
  W.list(SE.ValueExprMap, [&](auto &Entry) {
    Value *Key = Entry.first;
    auto Inverse = SE.ExprValueMap.find(Entry.second);
    if (isa<Instruction>(Key))
      W.put(Key, Number(Entry.second),
            Inverse != SE.ExprValueMap.end() && Inverse->second.contains(Key));
    return isa<Instruction>(Key);
  });
  auto PutDispositions = [&](auto &Entry) {
    W.put(Number(Entry.first));
    W.list(Entry.second, [&](auto D) {
      W.put(D.getPointer(), versions::number(D.getInt()));
    });
  };
  W.list(SE.LoopDispositions, PutDispositions);
  W.list(SE.BlockDispositions, PutDispositions);
  for (auto *Ranges : {&SE.UnsignedRanges, &SE.SignedRanges})
    W.list(*Ranges, [&](auto &Entry) {
      if (Entry.second.isFullSet() || isa<SCEVConstant>(Entry.first))
        return false;
      W.put(Number(Entry.first));
      W.wide(Entry.second.getLower());
      W.wide(Entry.second.getUpper());
      return true;
    });
  W.list(SE.ConstantMultipleCache, [&](auto &Entry) {
    if (Entry.second.isOne() || isa<SCEVConstant>(Entry.first))
      return false;
    W.put(Number(Entry.first));
    W.wide(Entry.second);
    return true;
  });
  W.list(SE.ValuesAtScopes, [&](auto &Entry) {
    W.put(Number(Entry.first));
    W.list(Entry.second, [&](auto &At) { W.put(At.first, Number(At.second)); });
  });
  W.list(SE.LoopPropertiesCache, [&](auto &Entry) {
    W.put(Entry.first, Entry.second.HasNoAbnormalExits,
          Entry.second.HasNoSideEffects);
  });
  W.list(SE.ConstantEvolutionLoopExitValue, [&](auto &Entry) {
    auto *Final = dyn_cast_or_null<ConstantInt>(Entry.second);
    W.put(Entry.first, Final != nullptr);
    if (Final)
      W.wide(Final->getValue());
  });
  W.list(SE.PredicatedSCEVRewrites, [&](auto &Entry) {
    W.put(Number(Entry.first.first), Entry.first.second,
          Number(Entry.second.first));
  });
  Number.put(W, SE);
  return W.done();
}
