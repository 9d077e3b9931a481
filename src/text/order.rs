//! Puts things after those that they need.

/// Everything reachable from `starts`, each after what it needs; or the members of a cycle.
pub fn sort_by_need(
    count: usize,
    starts: impl Iterator<Item = usize>,
    needs: impl Fn(usize) -> Vec<usize>,
) -> Result<Vec<usize>, Vec<usize>> {
    #[derive(Clone, Copy, PartialEq)]
    enum State {
        New,
        Open,
        Done,
    }
    let (mut states, mut order) = (vec![State::New; count], Vec::new());
    let mut path: Vec<(usize, std::vec::IntoIter<usize>)> = Vec::new();
    for start in starts {
        let mut next = Some(start);
        loop {
            match next.map(|index| (index, states[index])) {
                Some((index, State::New)) => {
                    states[index] = State::Open;
                    path.push((index, needs(index).into_iter()));
                }
                Some((index, State::Open)) => {
                    return Err(path.iter().map(|(open, _)| *open).skip_while(|open| *open != index).collect());
                }
                Some((_, State::Done)) => {}
                None => order.extend(path.pop().map(|(index, _)| index).inspect(|index| states[*index] = State::Done)),
            }
            let Some((_, pending)) = path.last_mut() else { break };
            next = pending.next();
        }
    }
    Ok(order)
}
