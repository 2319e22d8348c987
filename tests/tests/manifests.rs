//! Packaging cannot mistake a crate on crates.io for one of ours that has the same name.

use std::process::Command;

use serde_json::Value;

fn workspace_packages() -> Vec<Value> {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--format-version=1", "--no-deps", "--offline"])
        .current_dir(pages::repository())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    metadata["packages"].as_array().unwrap().clone()
}

#[test]
fn each_of_ours_that_another_depends_on_is_publishable_and_has_an_exact_version() {
    let packages = workspace_packages();
    let mut checked = 0;
    for user in &packages {
        for wanted in user["dependencies"].as_array().unwrap() {
            let (user, name) = (&user["name"], &wanted["name"]);
            let Some(ours) = packages.iter().find(|package| package["name"] == *name)
            else {
                continue;
            };
            assert!(
                ours["publish"].is_null(),
                "{user} depends on {name}, so {name} must not set `publish`: \
                 `cargo package` would look for it on crates.io"
            );
            let exact = format!("={}", ours["version"].as_str().unwrap());
            assert!(
                wanted["path"].is_string() && wanted["req"] == exact,
                "{user} must take {name} from the workspace, at version {exact}"
            );
            checked += 1;
        }
    }
    assert!(checked > 0, "no package depends on another");
}
