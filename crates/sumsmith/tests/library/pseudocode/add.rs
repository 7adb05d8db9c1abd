fn add(top: &[u8], bottom: &[u8]) -> Vec<u8> {
    let mut answer = Vec::new();
    let mut carry = 0;
    for column in 0..top.len().max(bottom.len()) {
        let total = top.get(column).unwrap_or(&0) + bottom.get(column).unwrap_or(&0) + carry;
        answer.push(total % 10);
        carry = total / 10;
    }
    if carry > 0 {
        answer.push(carry);
    }
    answer
}
