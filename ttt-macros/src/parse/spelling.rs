/// The option that a misspelt name is closest to, if it is close to any.
pub fn nearest(name: &str, options: &[&'static str], most_edits: usize) -> Option<&'static str> {
    let name = name.to_ascii_lowercase();
    let (mut nearest, mut least) = (None, name.len());
    for &option in options {
        let distance = edit_distance(name.as_bytes(), option.to_ascii_lowercase().as_bytes());
        if distance < least && distance <= option.len().min(most_edits) {
            (nearest, least) = (Some(option), distance);
        }
    }
    nearest
}

fn edit_distance(from: &[u8], to: &[u8]) -> usize {
    let mut row = Vec::from_iter(0..to.len() + 1);
    for &from_byte in from {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, &to_byte) in to.iter().enumerate() {
            let replace = diagonal + usize::from(from_byte != to_byte);
            diagonal = row[index + 1];
            row[index + 1] = replace.min(diagonal + 1).min(row[index] + 1);
        }
    }
    row[to.len()]
}
