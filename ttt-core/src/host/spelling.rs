use alloc::vec::Vec;

/// The index of the known name that a misspelt one is closest to, if it is close to any.
pub fn nearest(name: &str, known: &[impl AsRef<str>], most_edits: usize) -> Option<usize> {
    let name = name.to_ascii_lowercase();
    let distances =
        known.iter().map(|known| edit_distance(&name, &known.as_ref().to_ascii_lowercase()));
    let is_close = |&(index, distance): &(usize, usize)| {
        distance <= known[index].as_ref().len().min(most_edits) && distance < name.len()
    };
    distances
        .enumerate()
        .filter(is_close)
        .min_by_key(|&(_, distance)| distance)
        .map(|(index, _)| index)
}

fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for from_byte in from.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, to_byte) in to.bytes().enumerate() {
            let replace = diagonal + usize::from(from_byte != to_byte);
            diagonal = row[index + 1];
            row[index + 1] = replace.min(diagonal + 1).min(row[index] + 1);
        }
    }
    row[to.len()]
}
