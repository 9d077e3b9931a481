//! No reader, masker, redactor or grammar panics, and the places that they give lie in their text.

use proptest::prelude::*;

use super::{BUILT_IN, check, repository, soup};
use crate::cases::all_facts;
use crate::heuristic::{parse, parse_established};
use crate::home::SourceFile;
use crate::pack::format::Format;
use crate::pack::parse_pack;
use crate::template::selector::Selector;
use crate::template::{Expression, Parts};
use crate::text::decode::decode;
use crate::text::globs::Alternatives;
use crate::text::lazy::Compile;
use crate::text::mask::mask;
use crate::text::secrets::{Exposure, Redactor};

const JSON: &str = r#"{ } [ ] , : " "a" "a": 1 -1e9 true null // /* */ \ \u \ud800 '"#;
const YAML: &str = "a a: - ? : , [ ] { } &x *x <<: | > ' \" # --- ... !t !!str %YAML {{ }} <% %> ~ \\";
const TOML: &str = "a a= a.b = [ ] [[ ]] [a] { } , . \" \"\"\" ' ''' # 1 1979-05-27 true \\";
const XML: &str = "<a> </a> <a/> <a < > /> b=\"c\" \" ' <!-- --> <![CDATA[ ]]> <? ?> <!DOCTYPE &amp; &# ; xmlns:a a:b";
const EDN: &str = r#"( ) [ ] { } #{ #( #?( #:a{ #_ ^ ' " \ \( ; a :a ::a #a é"#;
const CMAKE: &str = r#"a a( if( endif() ( ) " \ # #[[ ]] [=[ ]=] ${a} é"#;
const DOCKERFILE: &str = r#"FROM RUN a --a=b \ ` # #escape=` <<A <<-"A" A [ ] , " ' é"#;
const CODE: &str = r##"" ' ` """ ''' \ // /* */ # -- (* *) {- -} --[[ ]] <!-- --> ${ #{ { } ( ) [ ] / r#" "# @" $" f" %w(
    <<A <<~A <<<A A =begin =end <script> </script> <?php ?> $$ = ; x"##;
const PROSE: &str =
    "# * ** _ ` ``` > - 1. [ ] ( ) ![ | --- === <p> </p> <a </a> <!-- --> &amp; [!NOTE] .. :: . 。 words";
const SECRETS: &str = "password API_KEY token = : \" ' postgres:// https:// @ / Bearer sk_live_ abcdefgh <pwd> </ name: \
    value: | -----BEGIN PRIVATE KEY----- --token export #";
const HEURISTIC: &str = "a:b a: : and or not ( ) count( used( [ ] [a= [a~ != >= 1 1.2 \" ' * { , }";
const TEMPLATE: &str = "{ } {{ }} a | : , ' \" 'a' lower replace: or: $ @ . .. .* .^ .<a> [0] [*] [ ] ( )";
const PACK: &str = "rules: extractors: tests: - id: field: signals: emit: a a: [ ] { } , &x *x ' --- 1";

#[test]
fn decoding_takes_any_bytes() {
    let marks = prop::sample::select(vec![&b""[..], b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"]);
    let byte = prop_oneof![any::<u8>(), Just(0), Just(b'\r'), Just(b'a')];
    check(2000, (marks, prop::collection::vec(byte, 0..40)), |(mark, bytes)| {
        prop_assert!(decode([mark, &bytes].concat()).is_none_or(|text| !text.contains('\r')));
        Ok(())
    });
}

#[test]
fn structured_readers_take_any_text() {
    let data = [(Format::Json, JSON), (Format::Yaml, YAML), (Format::Toml, TOML), (Format::Xml, XML)];
    let builds = [(Format::Edn, EDN), (Format::Cmake, CMAKE), (Format::Dockerfile, DOCKERFILE)];
    for (format, tokens) in data.into_iter().chain(builds) {
        check(2000, soup(tokens, 16), |text| {
            let Ok(tree) = format.parse(&text) else { return Ok(()) };
            for id in tree.documents.iter().flat_map(|root| tree.descendants(*root)) {
                prop_assert!(text.get(tree[id].span.range()).is_some(), "{:?}", tree[id].span);
            }
            Ok(())
        });
    }
}

#[test]
fn masking_keeps_every_byte_and_line_in_its_place() {
    let line_ends = |bytes: &[u8]| memchr::memchr_iter(b'\n', bytes).collect::<Vec<_>>();
    check(500, soup(CODE, 24), |text| {
        for (name, language) in &BUILT_IN.data.languages {
            let masked = mask(&text, language);
            prop_assert_eq!(masked.code.len(), text.len(), "{}", name);
            prop_assert_eq!(line_ends(&masked.code), line_ends(text.as_bytes()), "{}", name);
            prop_assert!(masked.strings.iter().all(|span| text.get(span.range()).is_some()), "{}", name);
            prop_assert!(masked.strings.is_sorted_by(|a, b| a.end <= b.start), "{}", name);
        }
        Ok(())
    });
}

#[test]
fn the_redactor_takes_any_part_of_any_text() {
    check(1000, (soup(SECRETS, 24), prop::collection::vec((0..120_usize, 0..120_usize), 4)), |(text, parts)| {
        for exposure in [Exposure::Source, Exposure::Config, Exposure::SecretFile] {
            let redactor = Redactor::new(&BUILT_IN.data.secrets, &text, exposure);
            parts.iter().for_each(|(start, end)| drop(redactor.visible(*start..*end)));
        }
        Ok(())
    });
}

#[test]
fn grammars_take_any_text() {
    check(3000, soup(HEURISTIC, 12), |text| {
        drop((parse(&text), parse_established(&text), Alternatives::compile(&text)));
        Ok(())
    });
    check(3000, soup(TEMPLATE, 12), |text| {
        drop((Parts::compile(&text), Expression::compile(&text), Selector::compile(&text)));
        Ok(())
    });
}

#[test]
fn the_pack_reader_takes_any_text() {
    check(1000, soup(PACK, 16), |text| {
        parse_pack(&SourceFile { name: "pack.yaml".into(), text: text.into() }, true);
        Ok(())
    });
}

#[test]
fn the_prose_reader_takes_any_text() {
    check(4, prop::collection::vec(soup(PROSE, 40), 100), |texts| {
        let names = (0..).map(|index| format!("{index}.{}", ["md", "rst"][index % 2]));
        let pack = "extractors: [{id: t/prose, files: ['*.{md,rst}'], prose: true, emit: {said: '{sentence}'}}]";
        let root = repository(names.zip(texts).chain([(".stackproof/rules/prose.yaml".into(), pack.into())]));
        let (facts, _) = all_facts(&BUILT_IN.open(root.path()).unwrap()).unwrap();
        prop_assert!(facts.iter().any(|fact| fact.kind == "said"));
        Ok(())
    });
}
