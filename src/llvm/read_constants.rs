//! Turns LLVM's types, constants and globals into plain data, each once.

use super::cursor::Cursor;
use super::ir::Value as Handle;
use super::{Module, ffi};
use crate::snapshot::{Constant, Contents, Global, Home, Key, Object, Opcode, Scalar, Type, Value};
use llvm_sys::LLVMTypeKind::{self, *};
use llvm_sys::core::*;
use llvm_sys::prelude::{LLVMTypeRef, LLVMValueRef};
use llvm_sys::target::{LLVMABISizeOfType, LLVMGetModuleDataLayout, LLVMOffsetOfElement};
use rustc_hash::FxHashMap;
use std::ffi::{CStr, c_char};
use std::rc::Rc;

/// Larger initializers are not copied: most runs would touch little of them.
const LARGEST_INITIALIZER_BYTES: u64 = 1 << 20;

/// Decodes the copies of one function. The keys that it is given must be of live objects.
pub struct Reader<'m> {
    module: &'m Module,
    opcodes: FxHashMap<Key, Opcode>,
    types: FxHashMap<Key, Type>,
    constants: FxHashMap<Key, Constant>,
    pub(super) globals: Vec<Rc<Global>>,
}

impl<'m> Reader<'m> {
    pub fn new(module: &'m Module) -> Self {
        fn map<T>() -> FxHashMap<Key, T> {
            FxHashMap::with_capacity_and_hasher(24, Default::default())
        }
        Self { module, opcodes: map(), types: map(), constants: map(), globals: Vec::new() }
    }

    /// A value or block as an operand. The key must be in a snapshot of the function as it is now.
    pub fn name(&self, key: Key) -> String {
        Handle::from_raw(key as LLVMValueRef).map(Handle::as_operand).unwrap_or_default()
    }

    pub(super) fn opcode(&mut self, name: Key) -> Opcode {
        // SAFETY: the shim wrote the address of a string literal.
        let read = || Opcode::named(&unsafe { CStr::from_ptr(name as *const c_char) }.to_string_lossy());
        *self.opcodes.entry(name).or_insert_with(read)
    }

    pub(super) fn type_of(&mut self, key: Key) -> Type {
        *self.types.entry(key).or_insert_with(|| read_type(key as LLVMTypeRef))
    }

    pub(super) fn constant(&mut self, key: Key) -> Constant {
        if let Some(known) = self.constants.get(&key) {
            return known.clone();
        }
        let raw = key as LLVMValueRef;
        // SAFETY: the key is of a live operand, and each accessor follows a test of its kind.
        let (ty, is_function, is_variable) = unsafe {
            (LLVMTypeOf(raw), !LLVMIsAFunction(raw).is_null(), !LLVMIsAGlobalVariable(raw).is_null())
        };
        let name = || Handle::from_raw(raw).map(Handle::name).unwrap_or_default();
        let ty = self.type_of(ty as Key);
        let index = self.globals.len();
        let is_global = is_variable && ty.scalar == Scalar::Pointer;
        let value = if is_global {
            Value::pointer(Object::at(Home::Global(index)).base())
        } else {
            self.value(raw, ty)
        };
        let constant = Constant { ty, value, function: is_function.then(|| name().into()) };
        self.constants.insert(key, constant.clone());
        if is_global {
            // An initializer may point at its own global, so the index is taken first.
            self.globals.push(Rc::new(Global {
                name: name(),
                size: 0,
                is_constant: true,
                contents: Contents::Unmodelled,
            }));
            self.globals[index] = Rc::new(self.global(raw, name()));
        }
        constant
    }

    fn value(&mut self, raw: LLVMValueRef, ty: Type) -> Value {
        // SAFETY: the value is alive, and each accessor follows a test of its kind.
        unsafe {
            if LLVMIsAConstant(raw).is_null() || ty.scalar == Scalar::Other {
                Value::Unmodelled
            } else if LLVMIsPoison(raw) != 0 {
                Value::Poison
            } else if LLVMIsUndef(raw) != 0 {
                Value::Undefined
            } else if ty.lanes > 0 {
                let lanes = (0..ty.lanes).map(|lane| match LLVMGetAggregateElement(raw, lane) {
                    element if element.is_null() => Value::Unmodelled,
                    element => self.constant(element as Key).value,
                });
                let lanes: Rc<[Value]> = lanes.collect();
                if lanes.contains(&Value::Unmodelled) { Value::Unmodelled } else { Value::Lanes(lanes) }
            } else if !LLVMIsAConstantInt(raw).is_null() || !LLVMIsAConstantFP(raw).is_null() {
                Cursor(&ffi::sf_copy_number(raw).take()).number()
            } else if !LLVMIsAConstantPointerNull(raw).is_null() {
                Value::pointer(0)
            } else if ty.scalar == Scalar::Pointer && !LLVMIsAConstantExpr(raw).is_null() {
                let mut offset = 0;
                let base = ffi::sf_pointer_base(self.module.raw, raw, &mut offset);
                if LLVMIsAGlobalVariable(base).is_null() {
                    return Value::Unmodelled;
                }
                let is_inside = offset <= self.size_of(LLVMGlobalGetValueType(base));
                match self.constant(base as Key).value {
                    Value::Pointer { address, object } if is_inside => {
                        Value::Pointer { address: address + offset, object }
                    }
                    _ => Value::Unmodelled,
                }
            } else {
                Value::Unmodelled
            }
        }
    }

    fn size_of(&self, ty: LLVMTypeRef) -> u64 {
        // SAFETY: the type is alive, and only a sized one is measured.
        unsafe {
            if LLVMTypeIsSized(ty) == 0 {
                0
            } else {
                LLVMABISizeOfType(LLVMGetModuleDataLayout(self.module.raw), ty)
            }
        }
    }

    fn global(&mut self, raw: LLVMValueRef, name: String) -> Global {
        // SAFETY: this is a live global variable.
        let (ty, initializer, is_constant) =
            unsafe { (LLVMGlobalGetValueType(raw), LLVMGetInitializer(raw), LLVMIsGlobalConstant(raw) != 0) };
        let size = self.size_of(ty);
        let contents = if size > LARGEST_INITIALIZER_BYTES {
            Contents::Unmodelled
        } else if initializer.is_null() {
            Contents::External
        } else {
            let mut bytes = vec![0; size as usize];
            self.lay_out(initializer, &mut bytes).map_or(Contents::Unmodelled, |()| Contents::Bytes(bytes))
        };
        Global { name, size, is_constant, contents }
    }

    /// Writes a constant over zeros. Zero is one of the values that `undef` may have.
    fn lay_out(&mut self, raw: LLVMValueRef, bytes: &mut [u8]) -> Option<()> {
        // SAFETY: the constant is alive, and each accessor follows a test of its type.
        unsafe {
            let ty = LLVMTypeOf(raw);
            if LLVMIsPoison(raw) != 0 {
                return None;
            }
            if LLVMIsNull(raw) != 0 || LLVMIsUndef(raw) != 0 {
                return Some(());
            }
            let layout = LLVMGetModuleDataLayout(self.module.raw);
            let offsets: Vec<u64> = match kind_of(ty) {
                LLVMStructTypeKind => (0..LLVMCountStructElementTypes(ty))
                    .map(|field| LLVMOffsetOfElement(layout, ty, field))
                    .collect(),
                LLVMArrayTypeKind => {
                    let stride = self.size_of(LLVMGetElementType(ty));
                    (0..LLVMGetArrayLength2(ty)).map(|index| index * stride).collect()
                }
                _ => {
                    let constant = self.constant(raw as Key);
                    let size = constant.ty.scalar.bits().div_ceil(8) as usize;
                    let word = constant.value.word()?.to_le_bytes();
                    bytes.get_mut(..size)?.copy_from_slice(&word[..size]);
                    return Some(());
                }
            };
            offsets.into_iter().zip(0..).try_for_each(|(offset, index)| {
                let element =
                    Some(LLVMGetAggregateElement(raw, index)).filter(|element| !element.is_null())?;
                self.lay_out(element, bytes.get_mut(offset as usize..)?)
            })
        }
    }
}

/// A later LLVM may have kinds that the bindings lack, so the kind is read as a number.
fn kind_of(ty: LLVMTypeRef) -> LLVMTypeKind {
    const MODELLED: [LLVMTypeKind; 9] = [
        LLVMVoidTypeKind,
        LLVMIntegerTypeKind,
        LLVMFloatTypeKind,
        LLVMDoubleTypeKind,
        LLVMPointerTypeKind,
        LLVMVectorTypeKind,
        LLVMStructTypeKind,
        LLVMArrayTypeKind,
        LLVMTokenTypeKind,
    ];
    // SAFETY: types live as long as their context.
    let number = unsafe { ffi::type_kind_number(ty) };
    MODELLED.into_iter().find(|kind| *kind as u32 == number).unwrap_or(LLVMTargetExtTypeKind)
}

pub(super) fn read_type(ty: LLVMTypeRef) -> Type {
    // SAFETY: types live as long as their context, and each accessor follows a test of the kind.
    let scalar = unsafe {
        match kind_of(ty) {
            LLVMVectorTypeKind => {
                return Type { lanes: LLVMGetVectorSize(ty), ..read_type(LLVMGetElementType(ty)) };
            }
            LLVMVoidTypeKind => Scalar::Void,
            LLVMIntegerTypeKind => Scalar::Int(LLVMGetIntTypeWidth(ty)),
            LLVMFloatTypeKind => Scalar::Float,
            LLVMDoubleTypeKind => Scalar::Double,
            LLVMPointerTypeKind if LLVMGetPointerAddressSpace(ty) == 0 => Scalar::Pointer,
            LLVMStructTypeKind | LLVMArrayTypeKind => Scalar::Aggregate,
            LLVMTokenTypeKind => Scalar::Token,
            _ => Scalar::Other,
        }
    };
    Type { scalar, lanes: 0 }
}
