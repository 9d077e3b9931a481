//! The live tier: engine, version and table names from a database that the user names.
//!
//! Only the command line calls this, so no URL in a repository and no pack can reach it.

#[cfg(feature = "live")]
mod address;
#[cfg(feature = "live")]
mod drivers;

use crate::error::Result;

pub struct LiveDatabase {
    /// The URL without its user, password and options.
    pub shown: String,
    pub engine: &'static str,
    pub version: String,
    pub tables: Vec<String>,
    /// Tables that exist but that a schema need not mention: partitions, foreign tables, and those of extensions.
    pub unlisted: Vec<String>,
}

/// For connecting and reading together, so that a failure is reported within ten seconds.
#[cfg(feature = "live")]
const PATIENCE: std::time::Duration = std::time::Duration::from_secs(8);

#[cfg(feature = "live")]
pub fn read(url: &str) -> Result<LiveDatabase> {
    use crate::error::Error;

    let address = address::Address::parse(url, &|name| std::env::var(name).ok())?;
    let failed = |cause: &str| {
        Error::new(format!("cannot read the database {}: {}", address.shown, address.without_passwords(cause)))
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .map_err(|error| failed(&error.to_string()))?;
    let outcome = runtime.block_on(async { tokio::time::timeout(PATIENCE, drivers::read(&address)).await });
    // A name look-up that hangs must not hold up the exit.
    runtime.shutdown_background();
    match outcome {
        Ok(read) => read.map_err(|error| failed(&error.to_string())),
        Err(_) => Err(failed(&format!("no answer in {} seconds", PATIENCE.as_secs()))),
    }
}

#[cfg(not(feature = "live"))]
pub fn read(_url: &str) -> Result<LiveDatabase> {
    Err(crate::error::Error::new("this build cannot read live databases").with_help("build it with the `live` feature"))
}
