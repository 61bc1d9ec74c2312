// Parses modules, sets options and runs pipelines as `opt` does.
#include "shim.h"
#include "versions.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LoopAccessAnalysis.h"
#include "llvm/Analysis/MemorySSA.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace stalefuzz;

Text stalefuzz::keep(std::string Message) {
  static std::string Kept;
  Kept = std::move(Message);
  return StringRef(Kept);
}

namespace {

// One run of one pass. Mirrors `ffi::Step`.
struct Step {
  Text Name; // Empty for managers and adaptors.
  Function *F;
  const Loop *Nest; // The outermost loop, before a loop pass.
  bool OnLoop, IsLoopAdaptor;
  bool KeepsAll, KeepsMemorySSA, KeepsPostDominators, KeepsLoopAccess;
};

// Mirrors `ffi::Hooks`.
struct Hooks {
  void *Context;
  bool (*Allows)(void *, Function *);
  void (*Before)(void *, const Step *);
  void (*After)(void *, const Step *);
};

template <typename T> const T *unit(const Any &IR) {
  const T *const *Unit = llvm::any_cast<const T *>(&IR);
  return Unit ? *Unit : nullptr;
}

Function *functionOf(const Any &IR) {
  if (const Loop *L = unit<Loop>(IR))
    return L->getHeader()->getParent();
  return const_cast<Function *>(unit<Function>(IR));
}

std::unique_ptr<TargetMachine> machineFor(StringRef Name) {
  std::string Error;
  auto Triple = versions::registryTriple(Name);
  const Target *T = TargetRegistry::lookupTarget(Triple, Error);
  return std::unique_ptr<TargetMachine>(
      T ? T->createTargetMachine(Triple, "", "", TargetOptions(), std::nullopt)
        : nullptr);
}

// The pass builder and analysis managers for one target, reused across cases.
struct Session {
  std::unique_ptr<TargetMachine> Machine;
  PassInstrumentationCallbacks Callbacks;
  PassBuilder Builder;
  LoopAnalysisManager LAM;
  FunctionAnalysisManager FAM;
  CGSCCAnalysisManager CGAM;
  ModuleAnalysisManager MAM;
  // A pass that deletes its loop is reported without its IR.
  SmallVector<Step, 16> Running;
  Hooks Rust;

  explicit Session(StringRef Triple)
      : Machine(machineFor(Triple)),
        Builder(Machine.get(), {}, std::nullopt, &Callbacks) {
    Builder.registerModuleAnalyses(MAM);
    Builder.registerCGSCCAnalyses(CGAM);
    Builder.registerFunctionAnalyses(FAM);
    Builder.registerLoopAnalyses(LAM);
    Builder.crossRegisterProxies(LAM, FAM, CGAM, MAM);
    registerUtilities(Builder);
    Callbacks.registerShouldRunOptionalPassCallback(
        [this](StringRef, const Any &IR) {
          Function *F = functionOf(IR);
          return !(F && F->hasOptNone()) && Rust.Allows(Rust.Context, F);
        });
    Callbacks.registerBeforeNonSkippedPassCallback(
        [this](StringRef Class, const Any &IR) { before(Class, IR); });
    Callbacks.registerAfterPassCallback(
        [this](StringRef, const Any &, const PreservedAnalyses &PA) {
          after(PA);
        });
    Callbacks.registerAfterPassInvalidatedCallback(
        [this](StringRef, const PreservedAnalyses &PA) { after(PA); });
  }

  StringRef passName(StringRef Class) {
    for (StringRef Container : {"PassManager", "PassAdaptor", "RepeatedPass",
                                "InlinerWrapperPass", "ExtraVectorPass"})
      if (Class.contains(Container))
        return "";
    StringRef Name = Callbacks.getPassNameForClassName(Class);
    return Name.empty() ? Class : Name;
  }

  void before(StringRef Class, const Any &IR) {
    const Loop *L = unit<Loop>(IR);
    Running.push_back({passName(Class), functionOf(IR),
                       L ? L->getOutermostLoop() : nullptr, L != nullptr,
                       Class == "FunctionToLoopPassAdaptor", true, true, true,
                       true});
    Rust.Before(Rust.Context, &Running.back());
  }

  void after(const PreservedAnalyses &PA) {
    Step S = Running.pop_back_val();
    S.Nest = nullptr;
    S.KeepsAll = PA.areAllPreserved();
    S.KeepsMemorySSA = PA.getChecker<MemorySSAAnalysis>().preserved();
    auto Post = PA.getChecker<PostDominatorTreeAnalysis>();
    S.KeepsPostDominators =
        Post.preserved() || Post.preservedSet<CFGAnalyses>();
    S.KeepsLoopAccess = PA.getChecker<LoopAccessAnalysis>().preserved();
    Rust.After(Rust.Context, &S);
  }
};

Session &sessionFor(StringRef Triple) {
  static auto &Sessions = *new StringMap<std::unique_ptr<Session>>;
  auto &S = Sessions[Triple];
  if (!S)
    S = std::make_unique<Session>(Triple);
  return *S;
}

Session *Current;
SmallVector<cl::Option *, 16> SetOptions;
bool HasSetList;

} // namespace

extern "C" {

void sf_initialize() {
#define STALEFUZZ_TARGET(Name)                                                 \
  LLVMInitialize##Name##TargetInfo();                                          \
  LLVMInitialize##Name##Target();                                              \
  LLVMInitialize##Name##TargetMC();
  STALEFUZZ_TARGETS
}

// Source must be followed by a zero byte, which the lexer reads.
Module *sf_parse(LLVMContext *Context, Text Source, Text *Error) {
  SMDiagnostic Diagnostic;
  ParserCallbacks Layout([](StringRef Triple, StringRef Given) {
    std::optional<std::string> Inferred;
    if (Given.empty() && !Triple.empty())
      if (TargetMachine *Machine = sessionFor(Triple).Machine.get())
        Inferred = Machine->createDataLayout().getStringRepresentation();
    return Inferred;
  });
  auto M = parseIR({Source.str(), "case"}, Diagnostic, *Context, Layout);
  if (!M) {
    std::string Line = "line " + std::to_string(Diagnostic.getLineNo()) + ": ";
    *Error = keep((Diagnostic.getLineNo() > 0 ? Line : "") +
                  Diagnostic.getMessage().str());
  }
  return M.release();
}

// Empty for valid IR.
Text sf_verify_function(Function *F) {
  std::string Message;
  raw_string_ostream Stream(Message);
  return verifyFunction(*F, &Stream) ? keep(Message) : StringRef("");
}

// Options count their occurrences, so assigning the value would not do.
bool sf_set_option(Text Name, Text Value) {
  cl::Option *Option = cl::getRegisteredOptions().lookup(Name.str());
  if (!Option)
    return false;
  SetOptions.push_back(Option);
  return !Option->addOccurrence(0, Name.str(), Value.str());
}

bool sf_options_are_spoiled() { return HasSetList; }

void sf_reset_options() {
  while (!SetOptions.empty()) {
    cl::Option *Option = SetOptions.pop_back_val();
    Option->reset();
    // A list that is reset appends to its defaults from then on.
    HasSetList |= Option->getNumOccurrencesFlag() != cl::Optional &&
                  !versions::rearmList(*Option);
  }
}

// Without hooks, gives the pipeline in full instead of running it.
bool sf_run(Module *M, Text Pipeline, const Hooks *Rust, Text *Output) {
  Session &S = *(Current = &sessionFor(Triple(M->getTargetTriple()).str()));
  ModulePassManager Passes;
  if (Error E = S.Builder.parsePassPipeline(Passes, Pipeline.str())) {
    *Output = keep(toString(std::move(E)));
    return false;
  }
  if (!Rust) {
    std::string Full;
    raw_string_ostream Stream(Full);
    Passes.printPipeline(Stream, [&](StringRef Class) {
      StringRef Name = S.Callbacks.getPassNameForClassName(Class);
      return Name.empty() ? Class : Name;
    });
    *Output = keep(Full);
    return true;
  }
  S.Rust = *Rust;
  Passes.run(*M, S.MAM);
  S.MAM.clear();
  S.CGAM.clear();
  S.FAM.clear();
  S.LAM.clear();
  return true;
}

// Computes an analysis as `require<...>` would. Mirrors `session::Analysis`.
void sf_require(Function *F, uint32_t Analysis) {
  FunctionAnalysisManager &FAM = Current->FAM;
  switch (Analysis) {
  case 0:
    FAM.getResult<ScalarEvolutionAnalysis>(*F);
    break;
  case 1:
    FAM.getResult<MemorySSAAnalysis>(*F);
    break;
  case 2:
    FAM.getResult<PostDominatorTreeAnalysis>(*F);
    break;
  case 3:
    FAM.getResult<AssumptionAnalysis>(*F);
    break;
  case 4:
    FAM.getResult<LoopAccessAnalysis>(*F);
    break;
  }
}

void sf_cached(Function *F, View *V) {
  FunctionAnalysisManager &FAM = Current->FAM;
  auto *Memory = FAM.getCachedResult<MemorySSAAnalysis>(*F);
  *V = {F, FAM.getCachedResult<DominatorTreeAnalysis>(*F),
        FAM.getCachedResult<PostDominatorTreeAnalysis>(*F),
        FAM.getCachedResult<LoopAnalysis>(*F),
        FAM.getCachedResult<ScalarEvolutionAnalysis>(*F),
        Memory ? &Memory->getMSSA() : nullptr,
        FAM.getCachedResult<AssumptionAnalysis>(*F),
        FAM.getCachedResult<LoopAccessAnalysis>(*F),
        FAM.getCachedResult<AAManager>(*F),
        // It holds no facts about the function, so asking changes nothing.
        &FAM.getResult<TargetLibraryAnalysis>(*F)};
}
}
