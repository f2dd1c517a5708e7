//! Writes a program out again for the runtime: with its checks, with its steps counted, and with its switches.

use std::cell::RefCell;
use std::collections::HashMap;

use super::alternatives::Alternatives;
use super::sites::{Hosting, Numbering, ROLES, Role, first_use, has_switchable_value, hosting};
use crate::suspects::edits::{Change, Edit, Piece, Replacement, Side, initialisations};
use crate::suspects::source::{Code, Dimension, Element, Function, Node, Storage, Syntax, Variable};

pub const PRELUDE: &str = include_str!("prelude.h");
const FILE_STREAMS: &str = include_str!("file_streams.h");

/// How a node is being written.
#[derive(Clone, Copy, Default)]
struct Context<'a, 's> {
    /// The body of the function that it goes into. Outside any, nothing is checked.
    body: Option<Node<'s>>,
    replacements: &'a [Replacement<'s>],
    /// The alternatives to switch to. Within an alternative there are none.
    alternatives: Option<&'a Alternatives>,
}

/// A global variable that a switch can make local to one function.
struct Localisable<'s> {
    body: Node<'s>,
    variable: usize,
    /// The number of the node whose site does that.
    node: usize,
}

pub struct Writer<'c, 's> {
    pub code: &'c Code<'s>,
    pub numbering: Numbering<'s>,
    is_cpp: bool,
    localisable: Vec<Localisable<'s>>,
    /// The program's jumps. Each has the bit of its index in a run's report.
    jumps: Vec<Node<'s>>,
    /// The declarations that edits need, each with the body of its function.
    declarations: Vec<(Node<'s>, String)>,
    /// The local variables that have no initial value.
    uninitialised: Vec<&'c Variable<'s>>,
    /// The text of each node that has been copied unchanged, by its id and that of the body that it went into.
    copies: RefCell<HashMap<(usize, Option<usize>), String>>,
}

impl<'c, 's> Writer<'c, 's> {
    pub fn new(code: &'c Code<'s>, edits: &[Edit<'s>], is_cpp: bool) -> Writer<'c, 's> {
        let numbering = Numbering::new(code.source.root());
        let mut localisable: Vec<Localisable> = Vec::new();
        let mut declarations = Vec::new();
        for change in edits.iter().flat_map(|edit| &edit.changes) {
            if let Change::Insert(_, statement, snippet) = change
                && let [Piece::Declaration(text), ..] = snippet.as_slice()
                && let Some(function) = code.function_around(*statement)
                && !declarations.contains(&(function.body, text.clone()))
            {
                declarations.push((function.body, text.clone()));
            }
            if let Change::Localise(body, variable) = *change
                && !localisable.iter().any(|known| known.body == body && known.variable == variable)
                && let Some(name) = first_use(code, body, variable)
            {
                localisable.push(Localisable { body, variable, node: numbering.number(name) });
            }
        }
        let indices = initialisations(code).into_iter().filter_map(|edit| edit.variable);
        let uninitialised = indices.map(|index| &code.variables[index]).collect();
        let jumps = numbering.nodes.iter().copied().filter(|node| node.is_jump()).collect();
        Writer { code, numbering, is_cpp, localisable, jumps, declarations, uninitialised, copies: RefCell::default() }
    }

    /// The code of `host` once the replacements are made.
    pub fn replaced(&self, host: Node<'s>, replacements: &[Replacement<'s>]) -> String {
        let body = self.code.function_around(host).map(|function| function.body);
        let text = self.node(host, Context { body, replacements, alternatives: None });
        let global = self.code.variables.iter().find(|it| body.is_none() && it.initial_value() == Some(host));
        match global {
            Some(Variable { name, .. }) => {
                format!("__typeof__({name}) gs_value={text};__builtin_memcpy((void*)&{name},&gs_value,sizeof {name});")
            }
            None => text,
        }
    }

    /// The code of a snippet that goes beside `statement`.
    pub fn inserted(&self, statement: Node<'s>, snippet: &[Piece<'s>]) -> String {
        self.snippet(snippet, self.code.function_around(statement).map(|function| function.body))
    }

    pub fn program(&self, alternatives: &Alternatives) -> String {
        let source = self.code.source;
        let uses_file_streams = source.count("ifstream") + source.count("ofstream") > 0;
        let file_streams = if uses_file_streams { FILE_STREAMS } else { "" };
        let program = self.node(source.root(), Context { alternatives: Some(alternatives), ..Context::default() });

        let nodes = self.numbering.nodes.len();
        let tables = format!("int gs_switches[{}],gs_rounds[{nodes}],gs_node_count={nodes};", ROLES * nodes);
        let main = self.code.functions.iter().find(|function| function.name == "main");
        let takes_arguments = main.is_some_and(|main| main.parameters.len() > 1);
        let call = if takes_arguments { "gs_main(0,0)" } else { "gs_main()" };
        let is_void = main.and_then(|main| main.definition.field("type")).is_some_and(|it| source.words(it) == "void");
        let status = if is_void { ",0" } else { "" };
        let uses_streams = self.is_cpp && (source.includes.contains("iostream") || source.includes.contains("bits/"));
        let clearing = if uses_streams { "std::cin.clear();std::cout.clear();" } else { "" };
        let entry = format!("int gs_run_main(void){{{clearing}return {call}{status};}}");
        [&source.includes, PRELUDE, file_streams, &tables, &program, &entry, ""].join("\n")
    }

    fn snippet(&self, snippet: &[Piece<'s>], body: Option<Node<'s>>) -> String {
        let of_piece = |piece: &Piece<'s>| match piece {
            // A loop that an edit brings has to count its steps too.
            Piece::Text(text) => text.replace("while(", "while(GS_STEP,"),
            Piece::Declaration(_) => String::new(),
            Piece::Copy(node, replacements) if replacements.is_empty() => self.copy(*node, body),
            Piece::Copy(node, replacements) => self.node(*node, Context { body, replacements, alternatives: None }),
        };
        snippet.iter().map(of_piece).collect::<Vec<_>>().join(" ")
    }

    fn copy(&self, node: Node<'s>, body: Option<Node<'s>>) -> String {
        let key = (node.id(), body.map(|body| body.id()));
        let known = self.copies.borrow().get(&key).cloned();
        known.unwrap_or_else(|| {
            let text = self.checked(node, Context { body, ..Context::default() });
            self.copies.borrow_mut().insert(key, text.clone());
            text
        })
    }

    fn node(&self, node: Node<'s>, context: Context<'_, 's>) -> String {
        if let Some((_, snippet)) = context.replacements.iter().find(|(replaced, _)| *replaced == node) {
            let is_deleted_statement = snippet.is_empty() && node.is_statement();
            return if is_deleted_statement { ";".to_owned() } else { self.snippet(snippet, context.body) };
        }
        match context.alternatives {
            Some(alternatives) if node.is_named() && context.body.is_some() => {
                self.switched(node, context, alternatives)
            }
            None if !context.replacements.iter().any(|&(it, _)| node.encloses(it)) => self.copy(node, context.body),
            _ => self.checked(node, context),
        }
    }

    /// The node with the switches at its sites.
    fn switched(&self, node: Node<'s>, context: Context<'_, 's>, alternatives: &Alternatives) -> String {
        let mut text = self.checked(node, context);
        let site = self.numbering.site(node, Role::Replace);
        if alternatives.has(site)
            && let Some(hosting) = hosting(self.code, node)
        {
            text = alternatives.choice(site, hosting, &text, self.code.source.words(node));
        }
        let [before, after] = [Side::Before, Side::After].map(|side| {
            let site = self.numbering.site(node, Role::Insert(side));
            if alternatives.has(site) { alternatives.choice(site, Hosting::Statement, "", "") } else { String::new() }
        });
        if node.is_statement() {
            format!("{{{before}gs_statement={};{text}{after}}}", self.numbering.number(node))
        } else {
            before + &text + &after
        }
    }

    /// The node with what the runtime needs to watch it.
    fn checked(&self, node: Node<'s>, context: Context<'_, 's>) -> String {
        let words = self.code.source.words(node);
        let is_made_a_loop = || context.replacements.iter().any(|&(keyword, _)| Some(keyword) == node.child(0));
        let special = match node.kind() {
            "function_definition" | "lambda_expression" => self.function(node, context),
            "declaration" => Some(self.declaration(node, context)),
            "type_identifier" if matches!(words, "ifstream" | "ofstream") => Some(format!("gs_{words}")),
            "call_expression" => self.call(node, context),
            _ if context.body.is_none() => None,
            "identifier" => self.local_stand_in(node, context),
            "subscript_expression" => self.subscript(node, context),
            "goto_statement" => Some(format!("{{GS_STEP;{words}}}")),
            "if_statement" if is_made_a_loop() => Some(self.counted_loop(node, "consequence", context)),
            _ if node.is_jump() => self.noted_jump(node, context),
            _ if node.is_loop() => Some(self.counted_loop(node, "body", context)),
            _ => None,
        };
        special.unwrap_or_else(|| self.children(node, context, |_, text| text))
    }

    /// The node's children, each after `adjust` has seen its text.
    fn children(
        &self,
        node: Node<'s>,
        context: Context<'_, 's>,
        adjust: impl Fn(Node<'s>, String) -> String,
    ) -> String {
        if node.child_count() == 0 || node.kind().ends_with("_literal") {
            return self.code.source.words(node).to_owned();
        }
        let texts = node.children(&mut node.walk()).map(|it| adjust(it, self.node(it, context))).collect::<Vec<_>>();
        texts.join(" ")
    }

    fn function(&self, definition: Node<'s>, context: Context<'_, 's>) -> Option<String> {
        let code = self.code;
        let function: &Function = code.functions.iter().find(|function| function.definition == definition)?;
        if code.specifier(definition, "constexpr").is_some() {
            return Some(code.source.words(definition).to_owned());
        }
        let number = self.numbering.number(definition);
        let result = definition.field("type").map(|result| code.source.words(result));
        let is_main = function.name == "main";
        let ending = match result {
            Some("void" | "auto") => String::new(),
            _ if is_main => "return 0;".to_owned(),
            Some(_) if self.is_cpp => format!("gs_no_return({number});"),
            _ => String::new(),
        };
        let declarations = self.declarations.iter().filter(|(body, _)| *body == function.body);
        let mut locals: String = declarations.map(|(_, text)| text.as_str()).collect();
        for Localisable { variable, node, .. } in self.localisable.iter().filter(|it| it.body == function.body) {
            let name = code.variables[*variable].name;
            let zeroed = format!("__builtin_memset(__builtin_alloca(sizeof {name}),0,sizeof {name})");
            let pointer = format!("__typeof__({name})*");
            locals += &format!("{pointer}gs_local{node}=gs_switches[GS_OWN_SITE({node})]?({pointer}){zeroed}:&{name};");
        }
        let body = self.node(function.body, Context { body: Some(function.body), ..context });

        let head = &code.source.expanded[definition.start_byte()..function.body.start_byte()];
        let head = match result {
            _ if !is_main => head.replace("ifstream", "gs_ifstream").replace("ofstream", "gs_ofstream"),
            Some(_) => head.replacen("main", "gs_main", 1),
            None => head.replacen("main", "int gs_main", 1),
        };
        Some(format!("{head}{{gs_enter({number});{locals}{body}{ending}}}"))
    }

    fn local_stand_in(&self, name: Node<'s>, context: Context<'_, 's>) -> Option<String> {
        let declared = self.code.variable(name)?.identifier;
        let mut in_function = self.localisable.iter().filter(|it| Some(it.body) == context.body);
        let local = in_function.find(|it| self.code.variables[it.variable].identifier == declared)?;
        Some(format!("(*gs_local{})", local.node))
    }

    /// A declaration, whose lasting variables are set back for each run, and whose others start with garbage.
    fn declaration(&self, declaration: Node<'s>, context: Context<'_, 's>) -> String {
        let code = self.code;
        let variables: Vec<&Variable> = code.variables.iter().filter(|it| it.declaration == declaration).collect();
        let uninitialised = || self.uninitialised.iter().filter(|it| it.declaration == declaration);
        let garbage = |variable: &Variable| format!("GS_GARBAGE({})", self.numbering.number(variable.identifier));
        let is_writable = variables.iter().all(|it| !it.is_constant || has_switchable_value(code, it));
        let is_writable = is_writable && !variables.is_empty() && code.specifier(declaration, "constexpr").is_none();

        let mut text = self.children(declaration, context, |part, text| {
            match uninitialised().find(|it| it.declarator == part && it.value_type.is_integer()) {
                Some(variable) => format!("{text}={}", garbage(variable)),
                None if text == "const" && is_writable => String::new(),
                None => text,
            }
        });
        if declaration.is_in("compound_statement") {
            for variable @ Variable { name, .. } in uninitialised().filter(|it| !it.value_type.is_integer()) {
                text += &format!("__builtin_memset(&{name},{},sizeof {name});", garbage(variable));
            }
        }
        let is_extern = code.specifier(declaration, "extern").is_some();
        for variable in variables.iter().filter(|it| it.is_lasting() && is_writable && !it.is_reference && !is_extern) {
            let keeping = format!("gs_keep((void*)&{0},sizeof {0});", variable.name);
            text +=
                &if variable.storage == Storage::Static { keeping } else { self.starter(variable, keeping, context) };
        }
        text
    }

    /// A function that runs before each run, and gives a global variable its initial value or an alternative to that.
    fn starter(&self, variable: &Variable<'s>, mut statements: String, context: Context<'_, 's>) -> String {
        let site = variable.initial_value().map(|value| self.numbering.site(value, Role::Replace));
        if let Some((site, alternatives)) = site.zip(context.alternatives).filter(|(site, it)| it.has(*site)) {
            statements += &alternatives.choice(site, Hosting::Statement, "", "");
        }
        let number = self.numbering.number(variable.identifier);
        format!(
            "static void gs_start{number}(void){{{statements}}}\
             __attribute__((constructor)) static void gs_enrol{number}(void){{gs_at_each_start(gs_start{number});}}"
        )
    }

    fn noted_jump(&self, jump: Node<'s>, context: Context<'_, 's>) -> Option<String> {
        let bit = self.jumps.iter().position(|&it| it == jump)? % u64::BITS as usize;
        Some(format!("{{gs_jumps|=1ULL<<{bit};{}}}", self.children(jump, context, |_, text| text)))
    }

    fn counted_loop(&self, statement: Node<'s>, body_field: &str, context: Context<'_, 's>) -> String {
        let rounds = format!("gs_rounds[{}]", self.numbering.number(statement));
        let body = statement.field(body_field);
        let count = |part, text| if Some(part) == body { format!("{{GS_STEP;++{rounds};{text}}}") } else { text };
        format!("{{{rounds}=0;{} {rounds}=0;}}", self.children(statement, context, count))
    }

    fn subscript(&self, element: Node<'s>, context: Context<'_, 's>) -> Option<String> {
        let code = self.code;
        let base = element.field("argument")?;
        let base_type = code.type_of(base);
        let dimension = base_type.dimensions.first().filter(|it| !matches!(it, Dimension::Pointer | Dimension::Map))?;
        let number = self.numbering.number(element);
        let index = self.node(element.index()?, context);
        let base_text = self.node(base, context);
        if *dimension == Dimension::Sequence {
            // A string has its closing zero one past its end.
            let slack = usize::from(base_type.element == Element::NarrowInteger && base_type.dimensions.len() == 1);
            return Some(format!("gs_element({base_text},({index}),{slack},{number})"));
        }
        // The address one past the end may be taken, as the end of a range.
        let is_address =
            element.parent().is_some_and(|parent| parent.is("pointer_expression") && parent.operator() == "&");
        let is_scanned = || element.ancestors().take(3).any(|call| code.called_name(call).ends_with("scanf"));
        let slack = usize::from(is_address && !is_scanned());
        let array = self.node(base.array(), Context { alternatives: None, ..context });
        let rows =
            "[0]".repeat(std::iter::successors(Some(base), |it| it.index().and(it.field("argument"))).count() - 1);
        Some(format!("{base_text}[gs_index(({index}),GS_COUNT(({array}){rows})+{slack},{number})]"))
    }

    /// A call of the library that would end the process, change its streams, read its clock, or write unchecked.
    fn call(&self, call: Node<'s>, context: Context<'_, 's>) -> Option<String> {
        let argument = |index: usize| call.arguments().get(index).map(|&argument| self.node(argument, context));
        Some(match self.code.called_name(call) {
            _ if self.code.callee(call).is_some() => return None,
            "exit" | "_Exit" | "quick_exit" => format!("gs_exit({})", argument(0)?),
            "freopen" => "stdin".to_owned(),
            "fopen" => format!("(*({})=='r'?stdin:stdout)", argument(1)?),
            "fclose" | "setbuf" | "setvbuf" | "sync_with_stdio" => "0".to_owned(),
            // A program that gives up when its time is nearly over must not count the runs before its own.
            "clock" => "0L".to_owned(),
            "system" => "gs_system()".to_owned(),
            name @ ("memset" | "memcpy") => {
                let target = *call.arguments().first()?;
                let is_array =
                    matches!(self.code.type_of(target.array()).dimensions.first(), Some(Dimension::Array(_)));
                let array = is_array.then(|| self.node(target.array(), Context { alternatives: None, ..context }))?;
                let [target, value, size] = [argument(0)?, argument(1)?, argument(2)?];
                format!("gs_{name}({target},{value},{size},{array},sizeof({array}),{})", self.numbering.number(call))
            }
            _ => return None,
        })
    }
}
