//! MemorySSA, held to its meaning and not to a rebuild, which differs in IDs, spare phis and
//! optimized uses. Over the reachable blocks:
//!
//! 1. All that it names is alive, in the right block and in order.
//! 2. Every instruction has an access at least as strong as a rebuild gives it.
//! 3. A phi's incoming blocks are the predecessors, as a multiset.
//! 4. The operand of a def or of a phi edge dominates it, and with phis flattened away is exactly
//!    the set of defs that can be the latest there. Skipping a spare phi is only a mismatch.
//! 5. A use or an optimized def does not reach past a store to its very pointer. Other clobbers
//!    are left to `witness.rs`, as alias analysis may answer differently after a correct rewrite.

use super::reaching_defs::DefSets;
use super::verdicts::says;
use super::{Rule, Subject, Verdicts};
use crate::case::Query;
use crate::finding::Analysis;
use crate::snapshot::{Access, AccessKind, Instruction, Key, MemorySsa, Opcode, Operand, Snapshot, flag};
use rustc_hash::FxHashMap;

/// An index into the accesses; one past the last is live-on-entry.
type Node = usize;

/// A MemorySSA whose accesses are all in live blocks and on live instructions.
pub struct Graph<'a> {
    now: &'a Snapshot,
    accesses: &'a [Access],
    nodes: FxHashMap<Key, Node>,
    /// Each access's block, and its instruction unless it is a phi.
    pub places: Vec<(usize, Option<usize>)>,
    /// The def or phi before each access in its block, and the last one of each block.
    earlier: Vec<Option<Node>>,
    last: Vec<Option<Node>>,
}

impl<'a> Graph<'a> {
    pub fn of(now: &'a Snapshot, memory: &'a MemorySsa) -> Result<Self, (Rule, String)> {
        let (function, accesses) = (&now.function, &memory.accesses[..]);
        let nodes = accesses.iter().map(|access| access.key).chain([memory.live_on_entry]).zip(0..).collect();
        let (places, earlier) = (Vec::with_capacity(accesses.len()), Vec::with_capacity(accesses.len()));
        let mut graph =
            Self { now, accesses, nodes, places, earlier, last: vec![None; function.blocks.len()] };
        let dead = |what: &str| (Rule::AccessDead, format!("MemorySSA holds {what}."));
        for (node, access) in accesses.iter().enumerate() {
            let block = function
                .block(access.listed_in)
                .ok_or_else(|| dead("a list of accesses for a deleted block"))?;
            let instruction = access.instruction().map(|key| {
                function.instruction(key).ok_or_else(|| dead("an access for a deleted instruction"))
            });
            let instruction = instruction.transpose()?;
            let is_ordered =
                graph.places.last().is_none_or(|&(before, earlier)| before != block || earlier < instruction);
            if access.block != access.listed_in
                || instruction.is_some_and(|index| function.instructions[index].block != block)
            {
                return Err((
                    Rule::AccessMisplaced,
                    "An access is listed in another block than its instruction.".to_owned(),
                ));
            } else if !is_ordered {
                return Err((
                    Rule::AccessMisplaced,
                    "The accesses of a block are not in the order of its instructions.".to_owned(),
                ));
            }
            graph.places.push((block, instruction));
            graph.earlier.push(graph.last[block]);
            if !matches!(access.kind, AccessKind::Use { .. }) {
                graph.last[block] = Some(node);
            }
        }
        let leads_back = |&(key, access): &(Key, Key)| {
            let access = graph.nodes.get(&access).and_then(|&node| accesses.get(node));
            access.is_some_and(|access| access.instruction().unwrap_or(access.block) == key)
        };
        if !memory.lookups.iter().all(leads_back) {
            return Err(dead("a lookup that leads to a deleted or foreign access"));
        }
        Ok(graph)
    }

    /// The accesses with a target that may skip defs: each one's instruction and that target.
    pub fn shortcuts(&self) -> impl Iterator<Item = (Node, usize, Node)> {
        self.accesses.iter().enumerate().filter_map(|(node, access)| match access.kind {
            AccessKind::Use { target, .. } | AccessKind::Def { optimized: Some(target), .. } => {
                Some((node, self.places[node].1?, *self.nodes.get(&target)?))
            }
            _ => None,
        })
    }

    fn live_on_entry(&self) -> Node {
        self.accesses.len()
    }

    /// The last def or phi in a block or its dominators.
    fn nearest_at_end(&self, block: Option<usize>) -> Node {
        let dominators = std::iter::successors(block, |&block| self.now.shape.immediate_dominator[block]);
        dominators.filter_map(|block| self.last[block]).next().unwrap_or(self.live_on_entry())
    }

    fn nearest_before(&self, node: Node) -> Node {
        self.earlier[node]
            .unwrap_or_else(|| self.nearest_at_end(self.now.shape.immediate_dominator[self.places[node].0]))
    }

    /// A place is a block, and an access in it or else its end.
    fn dominates(&self, operand: Node, block: usize, user: Option<Node>) -> bool {
        match self.places.get(operand) {
            Some(&(own, _)) if own == block => user.is_none_or(|user| operand < user),
            Some(&(own, _)) => self.now.shape.dominates(own, block),
            None => true,
        }
    }

    fn name(&self, subject: &Subject<'_>, node: Node) -> String {
        match self.places.get(node) {
            Some(&(_, Some(instruction))) => subject.value(instruction),
            Some(&(block, None)) => format!("the MemoryPhi of {}", subject.block(block)),
            None => "liveOnEntry".to_owned(),
        }
    }

    /// Each shortcut that passes a dominating store to its own pointer, with that store.
    fn skipped_stores(&self) -> Vec<(Node, Node)> {
        /// Keeps long functions linear; stale links skip nearby stores.
        const FURTHEST_DEFS: usize = 32;
        let function = &self.now.function;
        let stores_to = |node: Node, wanted: Operand| {
            let store = self.places[node].1.map(|index| &function.instructions[index]);
            store.is_some_and(|store| store.opcode == Opcode::Store && pointer(store) == Some(wanted))
        };
        let skipped = self.shortcuts().filter(|&(node, ..)| self.now.shape.is_reachable(self.places[node].0));
        let skipped = skipped.filter_map(|(node, instruction, target)| {
            let wanted = pointer(&function.instructions[instruction])?;
            let between = |after: &Node| {
                Some(self.nearest_before(*after))
                    .filter(|&above| above != target && above != self.live_on_entry())
            };
            std::iter::successors(between(&node), between)
                .take(FURTHEST_DEFS)
                .find(|&def| stores_to(def, wanted))
                .map(|store| (node, store))
        });
        skipped.collect()
    }
}

pub fn check(subject: &Subject<'_>, verdicts: &mut Verdicts) {
    let Some(memory) = &subject.caches.memory else { return };
    verdicts.count(Analysis::MemorySsa, memory.accesses.len());
    match Graph::of(subject.now, memory) {
        Err((rule, text)) => verdicts.report(rule, 0, || says([], |[]| text)),
        Ok(graph) => {
            check_coverage(subject, &graph, verdicts);
            for rules in [check_operands, check_chains, check_shortcuts] {
                if !verdicts.has_wrong(|analysis| analysis == Analysis::MemorySsa) {
                    rules(subject, &graph, verdicts);
                }
            }
        }
    }
}

/// For each instruction: 0 with no access, 1 with a use, 2 with a def.
fn strengths(graph: &Graph<'_>) -> Vec<u8> {
    let mut strengths = vec![0; graph.now.function.instructions.len()];
    for (access, &(_, instruction)) in graph.accesses.iter().zip(&graph.places) {
        if let Some(index) = instruction {
            strengths[index] = if matches!(access.kind, AccessKind::Def { .. }) { 2 } else { 1 };
        }
    }
    strengths
}

fn check_coverage(subject: &Subject<'_>, graph: &Graph<'_>, verdicts: &mut Verdicts) {
    let (function, cached) = (&subject.now.function, strengths(graph));
    let is_doubtful = |&index: &usize| {
        let instruction = &function.instructions[index];
        let most = if instruction.claims.has(flag::WRITES) {
            2
        } else {
            u8::from(instruction.claims.has(flag::READS))
        };
        cached[index] < most
            && subject.now.shape.is_reachable(instruction.block)
            && function.callee(instruction) != Some("llvm.assume")
    };
    let doubtful: Vec<usize> = (0..cached.len()).filter(is_doubtful).collect();
    let fresh = if doubtful.is_empty() { return } else { subject.llvm.caches(&[Query::MemorySsa]).memory };
    let Some(Ok(fresh)) = fresh.as_ref().map(|memory| Graph::of(subject.now, memory)) else { return };
    let fresh = strengths(&fresh);
    for index in doubtful.into_iter().filter(|&index| cached[index] < fresh[index]) {
        let [has, needs] = [cached[index], fresh[index]]
            .map(|strength| ["no access", "a MemoryUse", "a MemoryDef"][strength as usize]);
        verdicts.report(Rule::AccessMissing, function.instructions[index].key, || {
            says([subject.value(index)], |[value]| {
                format!("MemorySSA has {has} for {value}; recomputed, it has {needs}.")
            })
        });
    }
}

/// An operand of a reachable access, and where it is used.
struct Link {
    user: Node,
    operand: Key,
    /// The incoming block, for a phi.
    from: Option<usize>,
    is_shortcut: bool,
}

fn links(graph: &Graph<'_>) -> Vec<Link> {
    let (function, shape) = (&graph.now.function, &graph.now.shape);
    let mut links = Vec::with_capacity(graph.accesses.len() * 2);
    for (user, access) in
        graph.accesses.iter().enumerate().filter(|(node, _)| shape.is_reachable(graph.places[*node].0))
    {
        let link =
            |operand: Key, from: Option<usize>, is_shortcut: bool| Link { user, operand, from, is_shortcut };
        match &access.kind {
            AccessKind::Use { target, .. } => links.push(link(*target, None, true)),
            AccessKind::Def { previous, optimized, .. } => {
                links.push(link(*previous, None, false));
                links.extend(optimized.map(|target| link(target, None, true)));
            }
            AccessKind::Phi(edges) => links.extend(edges.iter().filter_map(|&(from, operand)| {
                function
                    .block(from)
                    .filter(|&from| shape.is_reachable(from))
                    .map(|from| link(operand, Some(from), false))
            })),
        }
    }
    links
}

fn report_link(
    subject: &Subject<'_>,
    graph: &Graph<'_>,
    link: &Link,
    rule: Rule,
    what: impl FnOnce() -> String,
    verdicts: &mut Verdicts,
) {
    let from = link.from.map(|from| subject.now.function.blocks[from].key);
    verdicts.report(rule, (graph.accesses[link.user].key, from), || {
        says([subject.block(graph.places[link.user].0)], |_| {
            let edge = link.from.map(|from| format!(" from {}", subject.block(from))).unwrap_or_default();
            let operand = graph
                .nodes
                .get(&link.operand)
                .map_or("a deleted access".to_owned(), |&node| graph.name(subject, node));
            format!("In MemorySSA, {} takes {operand}{edge}{}.", graph.name(subject, link.user), what())
        })
    });
}

fn check_operands(subject: &Subject<'_>, graph: &Graph<'_>, verdicts: &mut Verdicts) {
    let (function, shape) = (&subject.now.function, &subject.now.shape);
    for (access, &(block, _)) in
        graph.accesses.iter().zip(&graph.places).filter(|(_, (block, _))| shape.is_reachable(*block))
    {
        let AccessKind::Phi(edges) = &access.kind else { continue };
        let mut incoming: Vec<Option<usize>> = edges.iter().map(|&(from, _)| function.block(from)).collect();
        let mut expected: Vec<Option<usize>> =
            function.blocks[block].predecessors.iter().copied().map(Some).collect();
        incoming.sort_unstable();
        expected.sort_unstable();
        if incoming != expected {
            let matters = |from: &&Option<usize>| from.is_none_or(|from| shape.is_reachable(from));
            let is_minor = incoming.iter().filter(matters).eq(expected.iter().filter(matters));
            verdicts.report(
                if is_minor { Rule::PhiUnreachableEdges } else { Rule::PhiEdges },
                access.key,
                || {
                    let name = |from: Option<usize>| {
                        from.map_or("a deleted block".to_owned(), |from| subject.block(from))
                    };
                    let [has, needs] = [incoming, expected]
                        .map(|blocks| blocks.into_iter().map(name).collect::<Vec<_>>().join(", "));
                    says([subject.block(block)], |[block]| {
                        format!(
                            "The MemoryPhi of {block} has edges from {has}; the predecessors are {needs}."
                        )
                    })
                },
            );
        }
    }
    if verdicts.has_wrong(|analysis| analysis == Analysis::MemorySsa) {
        return;
    }
    for link in links(graph) {
        let (block, user) =
            link.from.map_or((graph.places[link.user].0, Some(link.user)), |from| (from, None));
        match graph.nodes.get(&link.operand) {
            None => report_link(subject, graph, &link, Rule::AccessDead, String::new, verdicts),
            Some(&operand) if graph.dominates(operand, block, user) => {}
            Some(_) => report_link(
                subject,
                graph,
                &link,
                Rule::AccessNotDominated,
                || ", which does not dominate it".to_owned(),
                verdicts,
            ),
        }
    }
}

fn check_chains(subject: &Subject<'_>, graph: &Graph<'_>, verdicts: &mut Verdicts) {
    let (function, shape) = (&subject.now.function, &subject.now.shape);
    let links: Vec<Link> = links(graph).into_iter().filter(|link| !link.is_shortcut).collect();
    // One set for each access, flattened, then one for the start of each block.
    let nodes = graph.live_on_entry() + 1;
    let mut sets = DefSets::new(nodes + function.blocks.len(), nodes);
    let is_def = |node: &Node| graph.places.get(*node).is_none_or(|(_, instruction)| instruction.is_some());
    let latest = |def: Option<Node>, block: usize| def.filter(is_def).unwrap_or(nodes + block);
    (0..nodes).filter(is_def).for_each(|def| sets.insert(def, def));
    sets.insert(nodes, graph.live_on_entry());
    let control = shape
        .order
        .iter()
        .flat_map(|&from| function.blocks[from].successors.iter().map(move |&to| (from, to)));
    let mut edges: Vec<(usize, usize)> =
        control.map(|(from, to)| (latest(graph.last[from], from), nodes + to)).collect();
    let phi_edges = edges.len();
    edges.extend(
        links.iter().filter(|link| link.from.is_some()).map(|link| (graph.nodes[&link.operand], link.user)),
    );
    edges[phi_edges..].sort_unstable_by_key(|&(_, phi)| shape.level[graph.places[phi].0]);
    sets.spread(&edges);

    for link in &links {
        let operand = graph.nodes[&link.operand];
        let (reaching, nearest) = match link.from {
            Some(from) => (latest(graph.last[from], from), graph.nearest_at_end(Some(from))),
            None => {
                (latest(graph.earlier[link.user], graph.places[link.user].0), graph.nearest_before(link.user))
            }
        };
        if sets.get(operand) != sets.get(reaching) {
            report_link(
                subject,
                graph,
                link,
                Rule::DefChain,
                || ", which is not the latest def on every path".to_owned(),
                verdicts,
            );
        } else if operand != nearest {
            let what = || format!(", but the nearest access is {}", graph.name(subject, nearest));
            report_link(subject, graph, link, Rule::SkippedPhi, what, verdicts);
        }
    }
    if verdicts.violations.iter().any(|each| each.rule == Rule::DefChain) {
        verdicts.violations.retain(|each| each.rule != Rule::SkippedPhi);
    }
}

fn pointer(instruction: &Instruction) -> Option<Operand> {
    match instruction.opcode {
        _ if instruction.claims.has(flag::ALIAS_CLAIMS) => None,
        Opcode::Load => Some(instruction.operands[0]),
        Opcode::Store => Some(instruction.operands[1]),
        _ => None,
    }
}

/// Two pointers that never alias can rightly become one, in code that never runs.
fn had_two_pointers(subject: &Subject<'_>, instructions: [Option<usize>; 2]) -> bool {
    [subject.first, subject.before].into_iter().any(|Snapshot { function, .. }| {
        let [one, other] = instructions.map(|index| {
            let earlier = function.instruction(subject.now.function.instructions[index?].key)?;
            pointer(&function.instructions[earlier])
        });
        one.zip(other).is_some_and(|(one, other)| one != other)
    })
}

fn check_shortcuts(subject: &Subject<'_>, graph: &Graph<'_>, verdicts: &mut Verdicts) {
    let mut skipped = graph.skipped_stores();
    skipped
        .retain(|&(node, store)| !had_two_pointers(subject, [node, store].map(|each| graph.places[each].1)));
    // LLVM may rightly ignore a store that can only be undefined behaviour, such as one to poison.
    let fresh = if skipped.is_empty() { return } else { subject.llvm.caches(&[Query::Clobbers]).memory };
    let Some(Ok(fresh)) = fresh.as_ref().map(|memory| Graph::of(subject.now, memory)) else { return };
    let excused: Vec<_> = fresh.skipped_stores().into_iter().map(|(node, _)| fresh.places[node]).collect();
    for (node, store) in skipped.into_iter().filter(|(node, _)| !excused.contains(&graph.places[*node])) {
        verdicts.report(Rule::SkippedStore, graph.accesses[node].key, || {
            says([graph.name(subject, node), graph.name(subject, store)], |[user, store]| {
                format!("In MemorySSA, {user} reaches past {store}, which writes through the same pointer.")
            })
        });
    }
}
