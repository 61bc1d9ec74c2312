//! Reads the calls in an x86-64 ELF object, and points chosen ones at other symbols.

use crate::Result;
use object::elf::{self, FileHeader64};
use object::read::elf::{FileHeader, Rela, SectionHeader, Sym};
use object::{LittleEndian as Le, SymbolIndex};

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
    let home = |index: SymbolIndex| symbols.symbol_section(Le, symbols.symbol(index).ok()?, index).ok()?;
    // The second kind is what -fno-plt gives.
    let call_kinds = [elf::R_X86_64_PLT32, elf::R_X86_64_GOTPCRELX];
    let mut calls = Vec::new();
    for section in sections.iter() {
        let Some((relocations, _)) = section.rela(Le, object)? else { continue };
        for (index, relocation) in relocations.iter().enumerate() {
            if !call_kinds.contains(&relocation.r_type(Le, false)) || relocation.r_addend(Le) != -4 {
                continue;
            }
            let target = SymbolIndex(relocation.r_sym(Le, false) as usize);
            let symbol = symbols.symbol(target)?;
            let callee = if symbol.st_type() == elf::STT_SECTION {
                // A call within one object names the callee's own section.
                let own = sections.section(home(target).ok_or("a section symbol has no section")?)?;
                sections.section_name(Le, own)?.strip_prefix(b".text.").unwrap_or_default()
            } else {
                symbols.symbol_name(Le, symbol)?
            };
            let callee = std::str::from_utf8(callee)?;
            if !wanted(callee) {
                continue;
            }
            let caller = symbols.enumerate().find(|(index, symbol)| {
                let start = symbol.st_value(Le);
                symbol.st_type() == elf::STT_FUNC
                    && home(*index).is_some_and(|own| own.0 == section.sh_info(Le) as usize)
                    && (start..start + symbol.st_size(Le)).contains(&relocation.r_offset(Le))
            });
            if let Some((_, caller)) = caller {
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
    let mut tables = vec![(table.section(), symbols), (table.string_section(), strings)];
    // An object with very many sections has a further word for each symbol.
    if let Some((index, extra)) =
        sections.enumerate().find(|(_, section)| section.sh_type(Le) == elf::SHT_SYMTAB_SHNDX)
    {
        tables.push((index, [extra.data(Le, object)?, &vec![0; 4 * redirections.len()]].concat()));
    }
    for (section, contents) in tables {
        copy.resize(copy.len().next_multiple_of(8), 0);
        let place = [copy.len() as u64, contents.len() as u64].map(u64::to_le_bytes).concat();
        let offset_field = header.e_shoff(Le) as usize + section.0 * SECTION_HEADER_BYTES + 24;
        copy[offset_field..][..place.len()].copy_from_slice(&place);
        copy.extend(contents);
    }
    Ok(copy)
}
