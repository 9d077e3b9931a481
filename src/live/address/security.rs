//! Options that nothing else has taken: the harmless are dropped, and a demand for security is refused.

use heck::ToSnakeCase;

use super::parts::Setting;
use super::unusable;
use crate::error::Result;

/// Looked for in a name in snake case, so that `processLimit` holds no `ssl`.
const MARKS: &str = "ssl tls ssh cert crl x509 cipher crypt secur verif trust fingerprint cleartext plaintext \
    auth gss krb kerberos sspi jaas spnego scram sasl channel_binding channelbinding require_peer requirepeer \
    passw passphrase passfile pwd token secret credential \
    key_store keystore key_file keyfile pub_key pubkey public_key publickey private_key privatekey";

/// Whole keys. From `service` on they name a file or a class that may hold any demand.
const KEYS: &str = "ca cafile capath key \
    service servicefile readdefaultfile readdefaultgroup defaultfile defaultgroup optionfiles socketfactory";

pub fn is_about_security(name: &str) -> bool {
    let words = name.to_snake_case();
    MARKS.split(' ').any(|mark| words.contains(mark)) || KEYS.split(' ').any(|key| words.replace('_', "") == key)
}

pub fn refuse_if_demanding(setting: &Setting) -> Result<()> {
    let word = setting.word();
    let is_one_of = |words: &[&str]| words.contains(&word.as_str());
    // Connections use TLS 1.2 or 1.3, whichever is the server's best.
    let (is_met, demand) = match setting.key.as_str() {
        "channelbinding" => (is_one_of(&["disable", "prefer"]), "channel binding"),
        "gssencmode" => (is_one_of(&["disable", "allow", "prefer"]), "GSSAPI encryption"),
        "sslminprotocolversion" => (is_one_of(&["tlsv1", "tlsv1.1", "tlsv1.2"]), "a choice of TLS versions"),
        "sslmaxprotocolversion" => (word == "tlsv1.3", "a choice of TLS versions"),
        "tlsversion" | "tlsversions" | "enabledtlsprotocols" | "enabledsslprotocolsuites" => {
            (word.contains("tlsv1.2"), "a choice of TLS versions")
        }
        "sslcrl" | "sslcrldir" | "sslcrlpath" => (word.is_empty(), "a list of revoked certificates"),
        "sslnegotiation" => (word == "postgres", "TLS without negotiation"),
        "sslsni" => (setting.flag() == Some(true), "TLS without the server's name"),
        "sslcertmode" => (word == "allow", "a rule on client certificates"),
        "sslpassword" | "sslidentity" | "keystore" | "truststore" => (word.is_empty(), "keys other than plain PEM"),
        "requireauth" => (word.is_empty(), "a choice of login methods"),
        "allownativepasswords" => (setting.flag() == Some(true), "a choice of login methods"),
        // These permit or tune something, and demand nothing.
        "allowcleartextpasswords"
        | "allowoldpasswords"
        | "allowfallbacktoplaintext"
        | "insecureauth"
        | "authplugin"
        | "defaultauthenticationplugin"
        | "disconnectonexpiredpasswords"
        | "sslcompression"
        | "sslresponsetimeout"
        | "gsslib"
        | "gssdelegation"
        | "krbsrvname"
        | "kerberosservername"
        | "securedelete"
        | "trustedschema" => {
            return Ok(());
        }
        _ if is_about_security(&setting.name) => {
            return Err(unusable(&format!("{} is about security and is not known", setting.label()))
                .with_help("remove it, and ask for TLS with sslmode, sslrootcert, sslcert and sslkey"));
        }
        _ => return Ok(()),
    };
    if is_met {
        return Ok(());
    }
    Err(unusable(&format!("{} asks for {demand}, which is not supported", setting.label()))
        .with_help("remove it if you can do without; sslmode=verify-full still proves who the server is"))
}

/// `?a=1;sslmode=require` and `?a=1?sslmode=require` are one option, whose value would hide the demand.
pub fn refuse_if_joined(setting: &Setting) -> Result<()> {
    let joined = setting.value.split([';', '?']).skip(1).filter_map(|text| text.split_once('='));
    if joined.map(|(name, _)| name).any(is_about_security) {
        return Err(unusable("its options must be joined by &"));
    }
    Ok(())
}
