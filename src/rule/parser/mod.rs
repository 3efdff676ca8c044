//! Reads functions and statements.

mod declaration;
mod expression;

use super::lexer::{Class, Token, tokens};
use super::syntax::{Expression, Form, Function, Inspected, Name, Occasion, Statement, Tree, Type};
use super::{Remark, dialect};
use crate::text::{Message, excerpt, msg};

const DEEPEST_NESTING: usize = 64;
const LOOP_WORDS: [&str; 4] = ["for", "foreach", "while", "do"];
const OTHER_KEYWORDS: [&str; 7] = ["void", "if", "else", "return", "new", "true", "false"];

type Parsed<T> = Result<T, Remark>;

pub fn is_keyword(word: &str) -> bool {
    Type::named(word).is_some() || OTHER_KEYWORDS.contains(&word) || LOOP_WORDS.contains(&word)
}

/// Never fails: a mistake is part of the tree.
pub fn parse(source: &str) -> Tree<'_> {
    let mut written = tokens(source);
    let turns = dialect::turns(&written);
    written.retain(|token| token.class != Class::Comment);
    match Parser::new(&dialect::respell(&written), &written).rule() {
        Ok(tree) => Tree { turns, ..tree },
        Err(mistake) => {
            // Respelling relies on matched brackets, which the mistake may have upset.
            let mut parser = Parser::new(&written, &written);
            parser.recover_declarations();
            Tree { inspected: parser.inspected, mistake: Some(mistake), ..Tree::default() }
        }
    }
}

/// One expression and no more, whose whole numbers are doubles.
pub fn parse_formula<'a>(tokens: &[Token<'a>]) -> Parsed<Expression<'a>> {
    let tokens = dialect::respell(tokens);
    let mut parser = Parser { has_ints: false, ..Parser::new(&tokens, &[]) };
    let expression = parser.expression()?;
    if parser.peek().class != Class::End {
        return Err(parser.unexpected(msg!("rule-wanted-operator")));
    }
    Ok(expression)
}

struct Parser<'a, 't> {
    tokens: &'t [Token<'a>],
    /// The tokens before respelling, which still have the modifiers and attributes.
    written: &'t [Token<'a>],
    next: usize,
    depth: usize,
    /// Whether `1` is an `int`, and not a `double`.
    has_ints: bool,
    inspected: Vec<Inspected<'a>>,
}

impl<'a, 't> Parser<'a, 't> {
    fn new(tokens: &'t [Token<'a>], written: &'t [Token<'a>]) -> Self {
        Self { tokens, written, next: 0, depth: 0, has_ints: true, inspected: Vec::new() }
    }

    fn rule(mut self) -> Parsed<Tree<'a>> {
        let mut tree = Tree::default();
        while self.peek().class != Class::End {
            let first = self.peek();
            let kind = Type::named(first.text);
            if first.text == "void" || (kind.is_some() && self.peek_ahead(2).text == "(") {
                self.function(&mut tree)?;
            } else if kind.is_some() {
                tree.globals.push(self.declaration(kind)?);
            } else if first.class == Class::Word && self.peek_ahead(1).class == Class::Word {
                return Err(Remark::new(&first.span, msg!("rule-unknown-type", name = excerpt(first.text))));
            } else if !self.eat(";") {
                return Err(self.unexpected(msg!("rule-wanted-top")));
            }
        }
        Ok(Tree { inspected: self.inspected, ..tree })
    }

    fn function(&mut self, tree: &mut Tree<'a>) -> Parsed<()> {
        let gives = Type::named(self.take().text);
        let name = self.name()?;
        if name.text.strip_prefix("On").is_some_and(|rest| rest.starts_with(char::is_uppercase)) {
            tree.events.push(name);
            return self.pass_over_body();
        }
        let occasion = Occasion::named(name.text);
        let parameters = self.parameters(occasion.is_some())?;
        let clashes = |other: &Function| match occasion {
            // `Awake` and `Start` can both be there.
            None | Some(Occasion::Start) => {
                other.name.text == name.text
                    && other
                        .parameters
                        .iter()
                        .map(|(kind, _)| kind)
                        .eq(parameters.iter().map(|(kind, _)| kind))
            }
            _ => other.occasion == occasion,
        };
        if tree.functions.iter().any(clashes) {
            return Err(Remark::new(&name.span, msg!("rule-declared-twice", name = excerpt(name.text))));
        }
        self.expect("{")?;
        let start = self.end_of_last();
        let body = self.rest_of_block()?;
        let inside = start..self.end_of_last() - 1;
        tree.functions.push(Function { occasion, name, gives, parameters, body, inside });
        Ok(())
    }

    fn parameters(&mut self, of_callback: bool) -> Parsed<Vec<(Type, Name<'a>)>> {
        self.expect("(")?;
        let mut parameters = Vec::new();
        while let Some(kind) = Type::named(self.peek().text) {
            // An engine passes the delta in, under a name that is given anyway.
            if of_callback && !matches!(self.peek_ahead(1).text, "dt" | "delta" | "DeltaTime") {
                break;
            }
            self.take();
            parameters.push((kind, self.name()?));
            if !self.eat(",") {
                break;
            }
        }
        self.expect(")").map(|()| if of_callback { Vec::new() } else { parameters })
    }

    fn pass_over_body(&mut self) -> Parsed<()> {
        let mut open = 0_usize;
        while self.peek().class != Class::End && (open > 1 || self.peek().text != "}") {
            match self.take().text {
                "{" => open += 1,
                "}" => open -= 1,
                _ => {}
            }
        }
        self.expect("}")
    }

    fn rest_of_block(&mut self) -> Parsed<Vec<Statement<'a>>> {
        let mut statements = Vec::new();
        while self.peek().class != Class::End && !matches!(self.peek().text, "}" | "void") {
            statements.push(self.nested(Self::statement)?);
        }
        self.expect("}")?;
        Ok(statements)
    }

    fn statement(&mut self) -> Parsed<Statement<'a>> {
        let first = self.peek().clone();
        let declares = self.peek_ahead(1).class == Class::Word;
        if Type::named(first.text).is_some() || (first.text == "var" && declares) {
            self.declaration(Type::named(first.text))
        } else if matches!(first.text, "switch" | "yield" | "try")
            && self.peek_ahead(1).text != "="
            && (declares || matches!(self.peek_ahead(1).text, "(" | "{"))
        {
            Err(Remark::new(&first.span, msg!("rule-no-such-statement", word = first.text)))
        } else if LOOP_WORDS.contains(&first.text) {
            Err(Remark::new(&first.span, msg!("rule-no-loops")))
        } else if self.eat("{") {
            self.rest_of_block().map(Statement::Block)
        } else if self.eat("if") {
            self.rest_of_if()
        } else if self.eat("return") {
            let value = (!matches!(self.peek().text, ";" | "}")).then(|| self.expression()).transpose()?;
            self.expect(";").map(|()| Statement::Return(first.span, value))
        } else if self.eat(";") {
            Ok(Statement::Block(Vec::new()))
        } else if first.class == Class::Word && declares && first.text.starts_with(char::is_uppercase) {
            Err(Remark::new(&first.span, msg!("rule-unknown-type", name = excerpt(first.text))))
        } else {
            self.assignment()
        }
    }

    fn rest_of_if(&mut self) -> Parsed<Statement<'a>> {
        let mut arms = Vec::new();
        loop {
            self.expect("(")?;
            let test = self.expression()?;
            self.expect(")")?;
            arms.push((test, self.branch()?));
            if !self.eat("else") {
                return Ok(Statement::If { arms, otherwise: None });
            }
            if !self.eat("if") {
                return Ok(Statement::If { arms, otherwise: Some(Box::new(self.branch()?)) });
            }
        }
    }

    /// An `if` and its braces are one level of nesting, not two.
    fn branch(&mut self) -> Parsed<Statement<'a>> {
        if self.peek().text == "{" { self.statement() } else { self.nested(Self::statement) }
    }

    fn assignment(&mut self) -> Parsed<Statement<'a>> {
        let prefix = matches!(self.peek().text, "++" | "--").then(|| self.take());
        let target = self.postfix()?;
        let sign = match prefix {
            Some(sign) => sign,
            None if matches!(self.peek().text, "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "++" | "--") => {
                self.take()
            }
            None if matches!(target.form, Form::Call(..) | Form::Method(..)) => {
                return self.expect(";").map(|()| Statement::Call(target));
            }
            None => return Err(self.unexpected(msg!("rule-wanted-assignment"))),
        };
        let value = match sign.text {
            "++" | "--" => Expression { form: Form::Literal(Type::Int, 1.0), span: sign.span.clone() },
            _ => self.expression()?,
        };
        let operator = (sign.text != "=").then(|| Name { text: &sign.text[..1], span: sign.span });
        self.expect(";").map(|()| Statement::Assign { target, operator, value })
    }

    fn nested<T>(&mut self, part: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.descend()?;
        let parsed = part(self);
        self.depth -= 1;
        parsed
    }

    /// The outermost statement is at depth 1 and is not nested in anything.
    fn descend(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth > DEEPEST_NESTING + 1 {
            return Err(Remark::new(&self.peek().span, msg!("rule-too-deep", most = DEEPEST_NESTING)));
        }
        Ok(())
    }

    fn peek(&self) -> &Token<'a> {
        self.peek_ahead(0)
    }

    fn peek_ahead(&self, by: usize) -> &Token<'a> {
        &self.tokens[(self.next + by).min(self.tokens.len() - 1)]
    }

    fn take(&mut self) -> Name<'a> {
        let Token { text, span, .. } = self.peek().clone();
        self.next += 1;
        Name { text, span }
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.peek().text == text;
        self.next += usize::from(found);
        found
    }

    fn end_of_last(&self) -> usize {
        self.tokens[self.next - 1].span.end
    }

    fn expect(&mut self, symbol: &str) -> Parsed<()> {
        if self.eat(symbol) {
            return Ok(());
        }
        let mut remark = self.unexpected(msg!("rule-wanted-symbol", symbol = symbol));
        // A forgotten semicolon belongs to the line that it should have ended.
        if symbol == ";" && self.peek().class != Class::Stray {
            remark.span = self.end_of_last()..self.end_of_last();
        }
        Err(remark)
    }

    fn name(&mut self) -> Parsed<Name<'a>> {
        if self.peek().class != Class::Word || is_keyword(self.peek().text) {
            return Err(self.unexpected(msg!("rule-wanted-name")));
        }
        Ok(self.take())
    }

    fn unexpected(&self, wanted: Message) -> Remark {
        let found = self.peek();
        let message = match found.class {
            Class::End => msg!("rule-ends-early", wanted = wanted),
            Class::OpenComment => msg!("rule-open-comment"),
            _ => msg!("rule-unexpected", wanted = wanted, found = excerpt(found.text)),
        };
        Remark::new(&found.span, message)
    }
}
