# Each target finds LLVM, or installs it. Set LLVM_CONFIG to choose one.
with_llvm = LLVM_CONFIG="$$(scripts/llvm-config.sh)" && export LLVM_CONFIG &&

.PHONY: build run test bench instrumented

build:
	@$(with_llvm) cargo build --release --locked

# Status 1 means findings, which are the normal result here.
run: build
	@$(or $(CARGO_TARGET_DIR),target)/release/stalefuzz fuzz $(ARGS) || [ $$? -eq 1 ]

test:
	@$(with_llvm) cargo test --locked

bench:
	@$(with_llvm) cargo bench --locked --bench speed --bench reduction

instrumented:
	@scripts/instrumented.sh "$(LLVM_SOURCE)"
