//! Rebuilds the binary when an embedded pack or table is added, changed or removed.

fn main() {
    println!("cargo::rerun-if-changed=rules");
    println!("cargo::rerun-if-changed=data");
}
