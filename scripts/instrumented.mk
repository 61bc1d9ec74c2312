# Recompiles LLVM's loop, SCEV and MemorySSA files with assertions and edge coverage.
# `make instrumented` runs this; docs/getting-started.md says how.
#
# Objects go in a folder named after the archive whose members they replace. Each is named as
# that member is. Assertions change the layout of OverflowTracking, so the four files that use
# it (Local, LICM, Reassociate and InstructionCombining) must stay in this list together.

analysis := ScalarEvolution MemorySSA MemorySSAUpdater LoopInfo
utilities := Local LCSSA LoopSimplify LoopUtils LoopPeel LoopUnroll LoopUnrollRuntime LoopRotationUtils \
	LoopVersioning LoopConstrainer SimplifyIndVar ScalarEvolutionExpander BasicBlockUtils
scalar := LICM Reassociate LoopPassManager IndVarSimplify SimpleLoopUnswitch LoopSimplifyCFG LoopDeletion \
	LoopRotation LoopIdiomRecognize LoopStrengthReduce LoopFuse LoopInterchange LoopFlatten LoopBoundSplit

sources := $(analysis:%=Analysis/%) $(utilities:%=Transforms/Utils/%) $(scalar:%=Transforms/Scalar/%) \
	Transforms/InstCombine/InstructionCombining IR/BasicBlock $(EXTRA_FILES:%.cpp=%)

archive.Analysis := Analysis
archive.IR := Core
archive.Transforms/Utils := TransformUtils
archive.Transforms/Scalar := ScalarOpts
archive.Transforms/InstCombine := InstCombine
archive.Transforms/Vectorize := Vectorize

object = $(OUT)/libLLVM$(or $(archive.$(patsubst %/,%,$(dir $1))),$(error no archive is known for $1))$\
	.a/$(notdir $1).cpp.o
objects := $(foreach source,$(sort $(sources)),$(call object,$(source)))

flags := $(shell $(LLVM_CONFIG) --cxxflags) -O1 -fPIC -ffunction-sections -UNDEBUG -w \
	-fsanitize-coverage=inline-bool-flag,edge -MMD

all: $(objects)

# Objects are rebuilt when the tree, the compiler or the flags are others than last time.
recipe := $(LLVM_SOURCE) $(CLANG) $(flags)
$(shell mkdir -p $(OUT); [ "$$(cat $(OUT)/recipe 2>/dev/null)" = '$(recipe)' ] || echo '$(recipe)' > $(OUT)/recipe)

define compile
$(call object,$1): $(LLVM_SOURCE)/lib/$1.cpp $(OUT)/recipe
	@echo "Compiling $1.cpp"
	@mkdir -p $$(@D)
	@$(CLANG) $(flags) -c $$< -o $$@
endef
$(foreach source,$(sort $(sources)),$(eval $(call compile,$(source))))

-include $(objects:.o=.d)
