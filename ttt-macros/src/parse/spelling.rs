/// The option that a misspelt name is closest to, if it is close to any.
pub fn nearest(name: &str, options: &[&'static str], most_edits: usize) -> Option<&'static str> {
    let name = name.to_ascii_lowercase();
    let distances =
        options.iter().map(|&option| (edit_distance(&name, &option.to_ascii_lowercase()), option));
    distances
        .filter(|&(distance, option)| {
            distance <= option.len().min(most_edits) && distance < name.len()
        })
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, option)| option)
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
