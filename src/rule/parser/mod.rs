//! Reads declarations, functions and statements.

mod expression;

use super::lexer::{Class, Token, tokens};
use super::syntax::{Expression, Form, Function, Name, Occasion, Rule, Statement, Type};
use super::{Remark, dialect};
use crate::text::{Message, excerpt, msg};

const DEEPEST_NESTING: usize = 64;
const LOOP_WORDS: [&str; 4] = ["for", "foreach", "while", "do"];
const OTHER_KEYWORDS: [&str; 7] = ["void", "if", "else", "return", "new", "true", "false"];

type Parsed<T> = Result<T, Remark>;

pub fn is_keyword(word: &str) -> bool {
    Type::named(word).is_some() || OTHER_KEYWORDS.contains(&word) || LOOP_WORDS.contains(&word)
}

pub fn parse(source: &str) -> Parsed<Rule<'_>> {
    let mut tokens = tokens(source);
    tokens.retain(|token| token.class != Class::Comment);
    let mut parser = Parser { tokens: dialect::respell(&tokens), next: 0, depth: 0 };
    let mut rule = Rule::default();
    while parser.peek().class != Class::End {
        if parser.eat("void") {
            let function = parser.function(&rule)?;
            rule.functions.push(function);
        } else if let Some(kind) = Type::named(parser.peek().text) {
            rule.globals.push(parser.declaration(kind)?);
        } else if parser.peek().class == Class::Word && parser.peek_ahead(1).class == Class::Word {
            return Err(Remark::new(
                &parser.peek().span,
                msg!("rule-unknown-type", name = excerpt(parser.peek().text)),
            ));
        } else if !parser.eat(";") {
            return Err(parser.unexpected(msg!("rule-wanted-top")));
        }
    }
    Ok(rule)
}

struct Parser<'a> {
    tokens: Vec<Token<'a>>,
    next: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn function(&mut self, so_far: &Rule) -> Parsed<Function<'a>> {
        let name = self.name()?;
        let occasion = Occasion::named(name.text).ok_or_else(|| {
            Remark::new(&name.span, msg!("rule-unknown-callback", name = excerpt(name.text)))
        })?;
        if so_far.functions.iter().any(|function| function.occasion == occasion) {
            return Err(Remark::new(&name.span, msg!("rule-declared-twice", name = name.text)));
        }
        self.expect("(")?;
        // libGDX passes the delta in, under a name that is given anyway.
        if Type::named(self.peek().text).is_some()
            && matches!(self.peek_ahead(1).text, "dt" | "delta" | "DeltaTime")
        {
            self.next += 2;
        }
        self.expect(")")?;
        self.expect("{")?;
        let start = self.end_of_last();
        let body = self.rest_of_block()?;
        Ok(Function { occasion, name: name.text, body, inside: start..self.end_of_last() - 1 })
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
        if let Some(kind) = Type::named(first.text) {
            self.declaration(kind)
        } else if LOOP_WORDS.contains(&first.text) {
            Err(Remark::new(&first.span, msg!("rule-no-loops")))
        } else if self.eat("{") {
            self.rest_of_block().map(Statement::Block)
        } else if self.eat("if") {
            self.rest_of_if()
        } else if self.eat("return") {
            self.expect(";").map(|()| Statement::Return)
        } else if self.eat(";") {
            Ok(Statement::Block(Vec::new()))
        } else {
            self.assignment()
        }
    }

    fn declaration(&mut self, kind: Type) -> Parsed<Statement<'a>> {
        self.take();
        let mut declared = Vec::new();
        loop {
            let name = self.name()?;
            declared.push((name, if self.eat("=") { Some(self.expression()?) } else { None }));
            if !self.eat(",") {
                return self.expect(";").map(|()| Statement::Declare(kind, declared));
            }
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
