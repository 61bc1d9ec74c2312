//! Reads the calls in an x86-64 ELF object, and points chosen ones at other symbols.

use crate::Result;
use object::LittleEndian as Le;
use object::elf::{self, FileHeader64};
use object::read::elf::{FileHeader, Rela, SectionHeader, Sym};

const SYMBOL_BYTES: usize = 24;
const RELOCATION_BYTES: usize = 24;
const SECTION_HEADER_BYTES: usize = 64;

pub struct Call {
    pub caller: String,
    pub callee: String,
    /// Where in the file the relocation keeps its symbol's index.
    symbol_field: usize,
}

/// The direct calls and tail calls whose callee is `wanted`, in address order within each function.
pub fn calls(object: &[u8], wanted: impl Fn(&str) -> bool) -> Result<Vec<Call>> {
    let header = FileHeader64::<Le>::parse(object)?;
    if header.e_machine(Le) != elf::EM_X86_64 {
        return Err("not an x86-64 object".into());
    }
    let sections = header.sections(Le, object)?;
    let symbols = sections.symbols(Le, object, elf::SHT_SYMTAB)?;
    let mut calls = Vec::new();
    for section in sections.iter() {
        let Some((relocations, _)) = section.rela(Le, object)? else { continue };
        for (index, relocation) in relocations.iter().enumerate() {
            if relocation.r_type(Le, false) != elf::R_X86_64_PLT32 || relocation.r_addend(Le) != -4 {
                continue;
            }
            let symbol = symbols.symbol(object::SymbolIndex(relocation.r_sym(Le, false) as usize))?;
            let callee = if symbol.st_type() == elf::STT_SECTION {
                // A call within one object names the callee's own section.
                let home = sections.section(object::SectionIndex(symbol.st_shndx(Le).0.into()))?;
                sections.section_name(Le, home)?.strip_prefix(b".text.").unwrap_or_default()
            } else {
                symbols.symbol_name(Le, symbol)?
            };
            let callee = std::str::from_utf8(callee)?;
            if !wanted(callee) {
                continue;
            }
            let caller = symbols.iter().find(|symbol| {
                let start = symbol.st_value(Le);
                symbol.st_type() == elf::STT_FUNC
                    && u32::from(symbol.st_shndx(Le).0) == section.sh_info(Le)
                    && (start..start + symbol.st_size(Le)).contains(&relocation.r_offset(Le))
            });
            if let Some(caller) = caller {
                calls.push(Call {
                    caller: String::from_utf8(symbols.symbol_name(Le, caller)?.to_vec())?,
                    callee: callee.to_owned(),
                    symbol_field: section.sh_offset(Le) as usize + index * RELOCATION_BYTES + 12,
                });
            }
        }
    }
    Ok(calls)
}

/// A copy of the object in which each given call goes to a new undefined symbol. The symbol
/// and string tables are written again at the end of the file, so nothing else moves.
pub fn redirect(object: &[u8], redirections: &[(Call, String)]) -> Result<Vec<u8>> {
    let header = FileHeader64::<Le>::parse(object)?;
    let sections = header.sections(Le, object)?;
    let table = sections.symbols(Le, object, elf::SHT_SYMTAB)?;
    let mut symbols = sections.section(table.section())?.data(Le, object)?.to_vec();
    let mut strings = sections.section(table.string_section())?.data(Le, object)?.to_vec();
    let mut copy = object.to_vec();
    for (call, target) in redirections {
        let index = (symbols.len() / SYMBOL_BYTES) as u32;
        copy[call.symbol_field..][..4].copy_from_slice(&index.to_le_bytes());
        let mut symbol = [0; SYMBOL_BYTES];
        symbol[..4].copy_from_slice(&(strings.len() as u32).to_le_bytes());
        symbol[4] = elf::STB_GLOBAL.0 << 4;
        symbols.extend(symbol);
        strings.extend(target.bytes().chain([0]));
    }
    for (section, contents) in [(table.section(), symbols), (table.string_section(), strings)] {
        copy.resize(copy.len().next_multiple_of(8), 0);
        let place = [copy.len() as u64, contents.len() as u64].map(u64::to_le_bytes).concat();
        let offset_field = header.e_shoff(Le) as usize + section.0 * SECTION_HEADER_BYTES + 24;
        copy[offset_field..][..place.len()].copy_from_slice(&place);
        copy.extend(contents);
    }
    Ok(copy)
}
