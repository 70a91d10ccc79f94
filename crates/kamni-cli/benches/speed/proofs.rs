//! Rules for every size, on 300 games of SynDT's benchmark (Wu, Fang and others, IJCAI 2020) restated in Kamni's
//! language. Each has starts whose winners are known: small ones by brute force, huge ones by a proved rule.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use kamni::{Player, Rules};
use serde::Deserialize;

const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
struct Game {
    id: String,
    kind: String,
    game: String,
    probes: Vec<Probe>,
}

#[derive(Deserialize)]
struct Probe {
    heaps: Vec<i64>,
    winner: String,
}

pub fn run() {
    // For each kind of game, the times of the proofs and of the attempts that found none.
    let mut kinds = BTreeMap::<String, [Vec<Duration>; 2]>::new();
    for line in include_str!("benchmark-games.jsonl").lines() {
        let Game { id, kind, game, probes } = serde_json::from_str(line).unwrap();
        let (rules, start) = (game.parse::<Rules>().unwrap(), Instant::now());
        let is_proved = rules.pattern().unwrap().has_rule();
        let time = start.elapsed();
        kinds.entry(kind).or_default()[usize::from(!is_proved || time > PATIENCE)].push(time);
        for Probe { heaps, winner } in probes.into_iter().filter(|_| is_proved) {
            let heaps = heaps.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
            let from_there =
                Rules::builder().file(&id, game.as_bytes()).set("heaps", &heaps).build().unwrap();
            let expected = if winner == "first" { Player::First } else { Player::Second };
            assert_eq!(
                from_there.solve().map(|answer| answer.winner()).ok(),
                Some(Some(expected)),
                "{id} from {heaps}"
            );
        }
    }
    for (kind, [proved, others]) in &kinds {
        let (count, slowest) = (proved.len(), others.iter().max().copied().unwrap_or_default());
        println!(
            "  {kind}: {count} of {} proved; the slowest of the others took {slowest:.2?}",
            count + others.len()
        );
    }
    let mut proved: Vec<_> = kinds.into_values().flat_map(|[proved, _]| proved).collect();
    proved.sort();
    println!("  a proof: median {:.1?}, slowest {:.2?}", proved[proved.len() / 2], proved[proved.len() - 1]);
}
